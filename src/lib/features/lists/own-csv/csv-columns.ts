/** The columns of Halo's own CSV. Each says how it is written from a person and read into one. */
import { relationText } from '$lib/core/people/circles/relation-wording';
import { CUE_KINDS, LIMITS, LINE_STYLES, type CueKind } from '$lib/core/people/details';
import { CUE_LABELS } from '$lib/core/people/display/labels';
import { writeLine } from '$lib/core/people/line/line-writer';
import { RELATIONS, type Person, type PersonFields, type PersonId } from '$lib/core/people/person';
import { TRAIT_KIND_LABELS, traitLabelIn } from '$lib/core/traits/labels';
import { TRAIT_KINDS, valuesOf, type TraitKind, type TraitValue } from '$lib/core/traits/traits';
import { m } from '$lib/paraglide/messages';
import { getLocale, type Locale } from '$lib/paraglide/runtime';
import { clipped } from '$lib/platform/i18n/text';
import { cellOfItems, ITEM_SEPARATOR, itemsInCell } from './cells';

/** Everybody in the file that is being written, with the number of their row. */
export type NumberedRows = ReadonlyMap<PersonId, { name: string; number: number }>;

/** A row that is being read. */
export interface RowInHand {
  /** What the columns before this one have said. */
  person: Person;
  version: number;
  /** The language of the file's headings. */
  locale: Locale;
  /** Keeps words that fit no field, as a note. */
  setAside: (words: string) => void;
}

export interface CsvColumn {
  heading: typeof m.name;
  write: (person: Person, rows: NumberedRows) => string;
  /** Gives the fields that a cell sets. It isn't called for an empty cell. */
  read: (cell: string, row: RowInHand) => Partial<PersonFields>;
}

/**
 * The text as a field can hold it. Stored text may be twice as long as can be typed, since NFC can
 * double a letter. Anything longer is also set aside whole.
 */
function fitted(text: string, limit: number, { setAside }: RowInHand): string {
  if (text.length <= 2 * limit) return text;
  setAside(text);
  return clipped(text, limit);
}

type FieldsHolding<Value> = {
  [Field in keyof PersonFields]: Value extends PersonFields[Field] ? Field : never;
}[keyof PersonFields];

function textColumn(
  field: Exclude<FieldsHolding<string>, FieldsHolding<null>>,
  heading: CsvColumn['heading'],
  limit: number,
): CsvColumn {
  return {
    heading,
    write: (person) => person[field],
    read: (cell, row) => ({ [field]: fitted(cell, limit, row) }),
  };
}

function listColumn(
  field: FieldsHolding<string[]>,
  heading: CsvColumn['heading'],
  limit: number,
): CsvColumn {
  return {
    heading,
    write: (person) => cellOfItems(person[field]),
    read(cell, row) {
      // Version 1 put no item in quotes.
      const items = row.version === 1 ? cell.split(ITEM_SEPARATOR) : itemsInCell(cell);
      return {
        [field]: [...new Set(items)].filter(Boolean).map((item) => fitted(item, limit, row)),
      };
    },
  };
}

function cueColumn(kind: CueKind): CsvColumn {
  return {
    heading: CUE_LABELS[kind],
    write: ({ cues }) => cues[kind],
    read: (cell, row) => ({ cues: { ...row.person.cues, [kind]: fitted(cell, LIMITS.cue, row) } }),
  };
}

/** A tap in words: "Grey hair", or "Hair colour: ?" for one that takes back what Halo read. */
function tapText(kind: TraitKind, value: TraitValue | null, locale: Locale): string {
  return value
    ? traitLabelIn(locale, { kind, value })
    : `${TRAIT_KIND_LABELS[kind]({}, { locale })}: ?`;
}

const EVERY_TAP = TRAIT_KINDS.flatMap((kind) =>
  [...valuesOf(kind), null].map((value) => ({ kind, value })),
);

/** Holds only the taps. The other traits are read from the words again. */
const TRAITS_COLUMN: CsvColumn = {
  heading: m.traits_title,
  write: ({ tappedTraits }) =>
    cellOfItems(
      EVERY_TAP.filter(({ kind, value }) => tappedTraits[kind] === value).map(({ kind, value }) =>
        tapText(kind, value, getLocale()),
      ),
    ),
  read(cell, { locale, setAside }) {
    const taps = new Map<TraitKind, TraitValue | null>();
    for (const item of itemsInCell(cell)) {
      const tap = EVERY_TAP.find(
        ({ kind, value }) => tapText(kind, value, locale).toLowerCase() === item.toLowerCase(),
      );
      if (tap && !taps.has(tap.kind)) taps.set(tap.kind, tap.value);
      else setAside(item);
    }
    return { tappedTraits: Object.fromEntries(taps) };
  },
};

/**
 * Holds a line only if the user edited it. Any other is written again on import, so that it follows
 * a name that was corrected in a spreadsheet.
 */
export const LINE_COLUMN: CsvColumn = {
  heading: m.line,
  write: ({ line }) => (line.edited ? line.text : ''),
  read(cell, row) {
    const { person, version } = row;
    // Version 1 had no column for the style, and put warm and full lines here.
    const style = version === 1 && LINE_STYLES.find((one) => writeLine(person, one) === cell);
    if (style) return { line: { text: cell, style, edited: false } };
    return { line: { ...person.line, text: fitted(cell, LIMITS.line, row), edited: true } };
  },
};

const STYLE_LABELS = { short: m.style_short, warm: m.style_warm, full: m.style_full };

const STYLE_COLUMN: CsvColumn = {
  heading: m.line_style,
  write: ({ line }) => STYLE_LABELS[line.style](),
  read(cell, { person, locale, setAside }) {
    const style = LINE_STYLES.find((one) => STYLE_LABELS[one]({}, { locale }) === cell);
    if (!style) setAside(cell);
    return style ? { line: { ...person.line, style } } : {};
  },
};

const CHILD_COLUMN: CsvColumn = {
  heading: m.is_child,
  write: ({ isChild }) => (isChild ? m.yes() : ''),
  // Any mark counts, since taking a child for an adult is the worse mistake.
  read: () => ({ isChild: true }),
};

/** Reads "Wife of Raj (4)". Only the number says who is meant, so the name may have changed. */
function relationIn(item: string, locale: Locale): Person['relations'][number] | undefined {
  const [, words = '', to] = /^(.*) \((\d+)\)$/.exec(item) ?? [];
  const is = RELATIONS.find((relation) => {
    const [before = '', after = ''] = relationText(relation, '\n', locale).split('\n');
    return words.startsWith(before) && words.endsWith(after);
  });
  return is && to ? { is, to } : undefined;
}

const RELATIONS_COLUMN: CsvColumn = {
  heading: m.relations,
  write: ({ relations }, rows) =>
    cellOfItems(
      relations.flatMap(({ is, to }) => {
        const other = rows.get(to);
        return other ? `${relationText(is, other.name)} (${other.number})` : [];
      }),
    ),
  read(cell, { locale, setAside }) {
    const relations = itemsInCell(cell).flatMap((item) => {
      const relation = relationIn(item, locale);
      if (!relation) setAside(item);
      return relation ?? [];
    });
    return { relations };
  },
};

export const NAME_COLUMN = textColumn('name', m.name, LIMITS.name);

/** The columns in the order in which they are written and read. A new one needs no new version. */
export const CSV_COLUMNS: readonly CsvColumn[] = [
  NAME_COLUMN,
  listColumn('alsoCalled', m.also_called, LIMITS.name),
  textColumn('note', m.note, LIMITS.note),
  textColumn('whereMet', m.where_met, LIMITS.whereMet),
  ...CUE_KINDS.map(cueColumn),
  TRAITS_COLUMN,
  listColumn('groups', m.groups, LIMITS.group),
  RELATIONS_COLUMN,
  textColumn('nameSign', m.sign_words, LIMITS.cue),
  LINE_COLUMN,
  STYLE_COLUMN,
  CHILD_COLUMN,
];
