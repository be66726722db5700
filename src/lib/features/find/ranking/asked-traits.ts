/**
 * The traits that a query asks for. A query is a heap of words more than a sentence, so words of which
 * the trait reader made nothing are read again by themselves.
 */
import { traitsInText, traitStatements, type TraitStatement } from '$lib/core/traits/read-traits';
import { gatherTraits, listTraits, type Traits } from '$lib/core/traits/traits';
import type { MeaningsOf } from '../words/meanings';
import { asidesIn, isWithin, pairsOf, type FindWord } from '../words/read-words';

/** The traits that a word states when it is read alone, or else those that its English does. */
function statedAlone(word: FindWord, text: string, meaningsOf: MeaningsOf): TraitStatement[] {
  const part = word.thing?.part;
  if (part && part !== 'build' && part !== 'hair') return [];
  const forms = [text.slice(word.start, word.end), meaningsOf(word.key)[0]?.english ?? ''];
  const readings = forms.map((form) => traitStatements(word.deniedBy ? `no ${form}` : form, part));
  const reading = readings.find(({ length }) => length > 0) ?? [];
  return reading.map((statement) => ({ ...statement, words: [word] }));
}

/** The traits that take two neighbouring words to state: "hair up". */
function statedTogether(pair: FindWord, text: string): TraitStatement[] {
  return traitStatements(text.slice(pair.start, pair.end))
    .filter(({ words }) => words.length > 1)
    .map((statement) => ({ ...statement, words: [pair] }));
}

/** Whether the reader has taken a word for granted that the query denies. */
const missesDenial = (
  { value, isDenied, words }: TraitStatement,
  typed: readonly FindWord[],
): boolean =>
  !isDenied && value !== 'none' && typed.some((word) => word.deniedBy && isWithin(word, words));

/** Returns the traits, and the statements that say which words ask for each. */
export function traitsAskedBy(
  text: string,
  words: readonly FindWord[],
  meaningsOf: MeaningsOf,
): { traits: Traits; statements: TraitStatement[] } {
  const read = traitStatements(text).filter((statement) => !missesDenial(statement, words));
  // If nothing is said of the person, then whoever is described is the person: "aunty in a hijab".
  const asides = read.some(({ kind }) => kind !== 'who') ? asidesIn(text) : [];
  const taken = [...asides, ...read.flatMap((statement) => statement.words)];
  const unread = words.filter((word) => !isWithin(word, taken));
  const readAgain = [
    ...unread.flatMap((word) => statedAlone(word, text, meaningsOf)),
    ...pairsOf(unread.filter(({ deniedBy }) => !deniedBy)).flatMap((pair) =>
      statedTogether(pair, text),
    ),
  ].filter(({ isDenied }) => !isDenied);

  const settled = listTraits(traitsInText(text)).filter(({ kind, value }) =>
    read.some((statement) => statement.kind === kind && statement.value === value),
  );
  const traits = gatherTraits([...readAgain, ...settled]);
  const statements = [...read, ...readAgain].filter(
    ({ kind, value, isDenied }) => !isDenied && traits[kind] === value,
  );
  return { traits, statements };
}
