/** Tells the words that are about this person from those about somebody else. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { ADJECTIVES, isPerson, type LookClause, type LookWord } from './clauses';

/** Whether the word at a place owns what follows: "Mum's", "mums sister", "बेटे की", "દીકરાની". */
export function isOwner(words: readonly LookWord[], at: number): boolean {
  const word = words[at];
  const lacksApostrophe = word?.ending === 'plural' && words.slice(at + 1).some(isPerson);
  return word?.ending === 'of' || lacksApostrophe || hasTag(words[at + 1], 'owns');
}

/** Whether a relative is said to be somebody's, as in "my sister" or "mother of Raj". */
export const isIntroduced = (words: readonly LookWord[], at: number): boolean =>
  words[at + 1]?.key === 'of' ||
  words.slice(0, at).some((word, nth) => hasTag(word, 'my') || isOwner(words, nth));

/** Whether a word is the Hindi or Gujarati "with", which follows what is worn: "दाढ़ी वाला आदमी". */
export const isWith = (word: LookWord | undefined): boolean =>
  /[vw]aa?l[aeio]$|वाल[ाीे]$|વાળ[ાીો]ં?$/.test(word?.key ?? '');

/** Whether the person or pet at a place in a clause is somebody other than the one described. */
function isSomebodyElse(words: readonly LookWord[], at: number): boolean {
  const [word, next] = [words[at], words[at + 1]];
  if (hasTag(word, 'pet')) return !hasTag(word, 'describing') && !isPerson(next);
  if (!isPerson(word)) return false;
  if (isOwner(words, at)) return !words.slice(at + 1).some(isPerson);

  const before = words.slice(0, at);
  if (anyHasTag(before, 'their', 'link', 'wears') && !before.some(isWith)) return true;
  if (word?.ending === 'plural' || hasTag(next, 'place')) return true;

  // "Wife wears glasses" is about the wife, while "aunt with glasses" is about the aunt.
  const goesOn = !!next && next.key !== 'with' && !hasTag(next, 'link');
  return hasTag(word, 'kinsman', 'kinswoman') && goesOn && !isIntroduced(words, at);
}

/** Whether a clause takes up a name just given: "works with Tom, who has a beard". */
function followsName({ words }: LookClause, last: readonly LookWord[]): boolean {
  const isName = isUnlisted(last.at(-1)) && /^\p{Lu}/u.test(last.at(-1)?.text ?? '');
  return hasTag(words[0], 'who', 'he', 'she') && isName && anyHasTag(last, 'link', 'wears');
}

/** The pronouns that may stand for somebody. */
function pronounsFor(word: LookWord | undefined): ('he' | 'she')[] {
  if (hasTag(word, 'kinsman', 'who:man')) return ['he'];
  return hasTag(word, 'kinswoman', 'who:woman') ? ['she'] : ['he', 'she'];
}

/**
 * The clauses, each cut off where it turns to somebody else. Somebody who opens a clause keeps the
 * rest of the sentence, and somebody who is only mentioned keeps it up to the next comma.
 */
export function withoutOthers(clauses: readonly LookClause[]): LookClause[] {
  let awayUntil: 'stop' | 'comma' | undefined;
  let othersPronouns: ('he' | 'she')[] = [];
  return clauses.map((clause, at) => {
    const { words, after } = clause;
    // A number is most likely their age: "has a daughter, 6".
    const isStillTheirs = hasTag(words[0], 'who', 'aged') || /^\d\d?$/.test(words[0]?.key ?? '');
    const endsMention = awayUntil === 'comma' && after === 'comma' && !isStillTheirs;
    if (after === 'stop' || endsMention || anyHasTag(words, 'self', 'he', 'she'))
      awayUntil = undefined;
    if (anyHasTag(words, ...othersPronouns)) awayUntil = 'stop';
    if (followsName(clause, clauses[at - 1]?.words ?? [])) awayUntil ??= 'comma';
    if (awayUntil) return { after, words: [] };

    const other = words.findIndex((_, nth) => isSomebodyElse(words, nth));
    if (other < 0) return clause;
    // The words that lead up to them go too: "next to the tall man".
    const own =
      words
        .slice(0, other)
        .findLastIndex((word) => !hasTag(word, ...ADJECTIVES, 'their', 'and', 'but')) + 1;
    awayUntil = own === 0 ? 'stop' : 'comma';
    othersPronouns = hasTag(words[other], 'pet') ? [] : pronounsFor(words[other]);
    return { after, words: words.slice(0, own) };
  });
}
