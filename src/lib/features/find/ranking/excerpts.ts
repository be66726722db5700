/** The texts that show why somebody was found, with the words that matched. */
import { traitLabel } from '$lib/core/traits/labels';
import { traitStatements } from '$lib/core/traits/read-traits';
import { listTraits, type Trait, type Traits } from '$lib/core/traits/traits';
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';
import { formatMonth } from '$lib/platform/i18n/format';
import type { TextSpan } from '../words/read-words';
import { describingField, type FindEntry, type FindText } from './entry';
import type { WordMatch } from './word-index';

export interface Excerpt {
  text: string;
  /** Where the words that matched start and end, in order and without overlaps. */
  marks: [start: number, end: number][];
}

interface MarkedWord {
  source: FindText;
  word: TextSpan;
}

/** Each text is read once, and not again at every keystroke. */
const statementsIn = memoised((source: FindText) => {
  const field = describingField(source);
  return field ? traitStatements(source.text, field) : [];
});

/** The words that give somebody a trait. One that was only tapped is put into words. */
function wordsStating(trait: Trait, entry: FindEntry): MarkedWord[] {
  const { kind, value } = trait;
  const earlier = entry.earlierLooks.find(({ traits }) => traits[kind] === value);
  const isPresent = entry.traits[kind] === value;
  if (!isPresent && !earlier) return [];
  const until = isPresent ? undefined : earlier?.until;
  for (const source of entry.texts) {
    const statements = source.until === until ? statementsIn(source) : [];
    const stated = statements.find(
      (one) => one.kind === kind && one.value === value && !one.isDenied,
    );
    if (stated) return stated.words.map((word) => ({ source, word }));
  }
  const text = traitLabel(trait);
  return [{ source: { text, field: 'label', until }, word: { start: 0, end: text.length } }];
}

function marksOf(spans: readonly TextSpan[], offset: number): Excerpt['marks'] {
  const marks: Excerpt['marks'] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = marks.at(-1);
    if (last && start + offset < last[1]) last[1] = Math.max(last[1], end + offset);
    else marks.push([start + offset, end + offset]);
  }
  return marks;
}

export function excerptsOf(
  entry: FindEntry,
  matches: readonly WordMatch[],
  wanted: Traits,
): Excerpt[] {
  // That somebody is a man or a woman is no reason worth the room.
  const traits = listTraits(wanted).filter(({ kind }) => kind !== 'who');
  const marked = [...matches, ...traits.flatMap((trait) => wordsStating(trait, entry))];
  return [...groupedBy(marked, ({ source }) => [source])].map(([source, own]) => {
    const { text: look, until } = source;
    const text = until ? m.look_until({ look, month: formatMonth(until) }) : look;
    return {
      text,
      marks: marksOf(
        own.map(({ word }) => word),
        text.indexOf(look),
      ),
    };
  });
}
