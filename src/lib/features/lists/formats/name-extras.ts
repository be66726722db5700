/** Finds what address books and sheets add to a name: a label, a nickname or a qualification. */

/** Matches words in brackets that have more of the name after them: "[Work] Ana", "Ben (Ace) Ito". */
const BRACKETED = /(?<!\S)[([]([^()[\]]{1,40})[)\]] (?=[\p{Lu}\p{Lo}([])/gu;

/** Matches the letters after a name, from a comma and two capitals on: ", MBA", ", Ph.D., RN". */
const QUALIFICATIONS = /(?<=\S \S{1,40}), ?([A-Z][a-z]?\.?[A-Z][A-Za-z.-]{0,4}(?:[ ,].{0,40})?)$/;

/**
 * Takes the extras out of a name, and gives them after it. "Robert (Bob) Finch, MBA" is Robert
 * Finch, with "Bob" and "MBA".
 */
export function withExtrasApart(written: string): [name: string, extras: string[]] {
  const bracketed = Array.from(written.matchAll(BRACKETED), ([, words = '']) => words);
  const name = written.replace(BRACKETED, '');
  // In "SILVA DIAS, ANA", capitals mark no qualification.
  const letters = /\p{Ll}|\p{Lo}/u.test(name.split(',')[0] ?? '') && QUALIFICATIONS.exec(name);
  return letters
    ? [name.slice(0, letters.index), [...bracketed, letters[1] ?? '']]
    : [name, bracketed];
}
