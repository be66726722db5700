import type { Person } from '$lib/core/people/person';
import { keysOf } from '$lib/core/words/tokens';

/** Writes a text with a space on each side of every word, so that "Ed" isn't found in "red". */
const asWords = (text: string): string => ` ${keysOf(text).join(' ').replace(/['-]/g, ' ')} `;

/**
 * Whether a text names only people who may be named. A person's line counts as their name, and goes
 * first, so that "Sam, Raj's brother" names Sam alone.
 */
export function namesOnly(
  text: string,
  people: readonly Person[],
  mayName: (person: Person) => boolean,
): boolean {
  const namings = people
    .flatMap((person) =>
      [person.line.text, person.name].map((words) => ({
        words: asWords(words),
        isAllowed: mayName(person),
      })),
    )
    .filter(({ words }) => words.trim())
    .sort((a, b) => b.words.length - a.words.length || Number(b.isAllowed) - Number(a.isAllowed));

  let rest = asWords(text);
  for (const { words, isAllowed } of namings) {
    if (rest.includes(words) && !isAllowed) return false;
    rest = rest.replaceAll(words, '  ');
  }
  return true;
}
