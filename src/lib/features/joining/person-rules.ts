/** How each field of a person is joined. A new field needs one line here, and nothing else. */
import { relationText } from '$lib/core/people/circles/relation-wording';
import { CUE_KINDS, type Cues, type Details } from '$lib/core/people/details';
import { CUE_LABELS } from '$lib/core/people/display/labels';
import { writeLine } from '$lib/core/people/line/line-writer';
import { allowsLearning, type PersonFields } from '$lib/core/people/person';
import { strictnessOptions } from '$lib/core/settings/strictness';
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { DETAILS_PATH } from '$lib/platform/vault/history';
import type { Joining } from './joining';
import { withJoinedLooks } from './look-rules';
import {
  fields,
  flag,
  keepMine,
  larger,
  members,
  single,
  text,
  unspoken,
  type FieldRules,
  type JoinRule,
} from './rules';

type Line = Details['line'];

const names = (label: () => string): JoinRule<string[]> =>
  members({ label, words: (name) => name });

const editedLine = single<Pick<Line, 'text' | 'edited'> | null>({
  label: m.line,
  words: (line) => line.text,
  keepOther: (line, _, joining) =>
    void joining.leftovers.push({ label: m.line(), text: line.text }),
});

/** Only a line that the user wrote is joined. `withFittingLine()` sees to the others. */
const line: JoinRule<Line> = (mine, theirs, path, joining) => {
  const [here = null, there = null] = [mine, theirs].map(({ text, edited }) =>
    edited ? { text, edited } : null,
  );
  return {
    ...mine,
    style: unspoken(mine.style, theirs.style, `${path}.style`, joining),
    edited: false,
    ...editedLine(here, there, path, joining),
  };
};

const PERSON_RULES: FieldRules<PersonFields> = {
  id: keepMine,
  sample: keepMine,
  name: text(m.name, (other, _, joining) => void joining.otherNames.push(other)),
  alsoCalled: names(m.also_called),
  isChild: flag(m.label_child),
  note: text(m.note),
  whereMet: text(m.where_met),
  cues: fields(
    Object.fromEntries(CUE_KINDS.map((kind) => [kind, text(CUE_LABELS[kind])])) as FieldRules<Cues>,
  ),
  // These three depend on the joined words, so look-rules.ts joins them afterwards.
  tappedTraits: keepMine,
  lookDates: keepMine,
  earlierLooks: keepMine,
  sawOn: single({ label: m.saw_on, words: (day) => formatDay(day) }, larger),
  line,
  nameSign: text(m.sign_words),
  groups: names(m.groups),
  relations: members({
    label: m.relations,
    keyOf: ({ to }) => to,
    words: ({ is, to }, { terms }) => relationText(is, terms.nameOf(to)),
    keepOther: ({ is, to }, _, { leftovers, terms }) =>
      void leftovers.push({ label: m.relations(), text: relationText(is, terms.nameOf(to)) }),
  }),
  onTodaysList: flag(m.on_todays_list),
  neverWhisper: flag(m.never_whisper),
  holdAtMaybe: flag(m.hold_at_maybe),
  // This hold is never lifted, not even by going back to a backup.
  lookAlike: (mine, theirs) => mine || theirs,
  ownBuzz: single({
    label: m.own_buzz,
    words: (code) =>
      code
        .split('-')
        .map((length) => (length === 'long' ? m.buzz_long() : m.buzz_short()))
        .join(' · '),
  }),
  strictness: single({
    label: m.strictness,
    words: (chosen) => strictnessOptions().find(({ value }) => value === chosen)?.label ?? '',
  }),
  // The reports that it comes from speak for it.
  wrongScore: single({ label: m.data_reports, words: () => '' }, larger),
  keepLastSeen: flag(m.last_seen),
  lastSeen: single({ label: m.last_seen, words: (day) => formatDay(day) }, larger),
  // These three depend on each other, so answer-and-face.ts has joined them already.
  consent: keepMine,
  saidNoOn: keepMine,
  face: keepMine,
};

const joinFields = fields(PERSON_RULES);

/** Joins two entries' fields. `mine` already holds the joined answer and face. */
export function joinPeople(
  mine: PersonFields,
  other: PersonFields,
  joining: Joining,
): PersonFields {
  const theirs = joining.isMerge ? asPartOf(mine, other, joining) : other;
  const words = joinFields(mine, theirs, DETAILS_PATH, joining);
  const joined = withJoinedLooks(words, [mine, theirs], joining);

  const isNew = (name: string): boolean =>
    ![joined.name, ...joined.alsoCalled].some((known) => fold(known) === fold(name));
  joined.alsoCalled = [...joined.alsoCalled, ...joining.otherNames.filter(isNew)];
  if (!joined.keepLastSeen && (mine.keepLastSeen || theirs.keepLastSeen)) joined.lastSeen = null;
  // A wrong name that was reported elsewhere may have come from any view that was learned here.
  const isDoubted = (joined.wrongScore ?? 0) > (mine.wrongScore ?? 0);
  if (joined.face && (isDoubted || !allowsLearning(joined)))
    joined.face = { ...joined.face, learned: [] };
  return withFittingLine(joined, mine, theirs, joining);
}

/**
 * Another entry, without what would be wrong in mine: a relation to itself, its own name as another
 * name, and a line that was written for another name or would replace one that was agreed to.
 */
function asPartOf(mine: PersonFields, theirs: PersonFields, joining: Joining): PersonFields {
  const isLineUnfit = !!mine.consent || fold(mine.name) !== fold(theirs.name);
  if (isLineUnfit && theirs.line.edited && theirs.line.text !== mine.line.text)
    joining.leftovers.push({ label: m.line(), text: theirs.line.text });
  return {
    ...theirs,
    line: isLineUnfit ? mine.line : theirs.line,
    alsoCalled: theirs.alsoCalled.filter((name) => fold(name) !== fold(mine.name)),
    relations: theirs.relations.filter(({ to }) => to !== mine.id),
  };
}

/**
 * Gives a line that Halo wrote the text that fits the joined details. A side's own text is taken if
 * it fits, since the person may have agreed to those very words.
 */
function withFittingLine(
  joined: PersonFields,
  mine: PersonFields,
  theirs: PersonFields,
  joining: Joining,
): PersonFields {
  if (joined.line.edited || (joining.isMerge && joined.consent)) return joined;
  const fits = ({ line, name, note, whereMet }: PersonFields): boolean =>
    !line.edited &&
    line.style === joined.line.style &&
    name === joined.name &&
    note === joined.note &&
    (!!joined.consent || whereMet === joined.whereMet);
  const [first = writeLine(joined, joined.line.style), second = first] = (
    joining.isMerge ? [mine] : [mine, theirs]
  )
    .filter(fits)
    .map(({ line }) => line.text);
  const text = unspoken(first, second, `${DETAILS_PATH}.line.text`, joining);
  return { ...joined, line: { ...joined.line, text } };
}
