/** The traits that nouns state: things that are worn, and words for a man, a woman or a child. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { clausesOf, isOfHair, isPerson, LIGHT, nearest, traitTagsOf } from './clauses';
import type { LookClause, LookWord, WordInClause } from './clauses';
import type { TraitTag } from './vocabulary';
import { isIntroduced, isOwner, isWith } from './whose';

/** Whether a note tells of a thing that nobody is wearing: "sells hats", "runs the glasses shop". */
function isOnlyMentioned({ before, after }: WordInClause): boolean {
  const previous = nearest(before, ...LIGHT);
  if (previous?.key === 'of') return true;
  const isWorn = anyHasTag([...before, ...after.slice(0, 2)], 'wears');
  return !isWorn && (isUnlisted(previous) || isUnlisted(after[0]) || hasTag(after[0], 'owns'));
}

/** Whether a word has another of its senses here: "Bob", "cap sleeves", "thin as a stick". */
function hasOtherSense({ word, before, after, field }: WordInClause): boolean {
  if (word.text.startsWith('Bob')) return field !== 'hair';
  if (word.stem === 'stick') return field === 'hair' || field === 'build';
  return after[0]?.stem === 'sleeve' || anyHasTag(before.slice(0, 2), 'sunglasses');
}

export function thingTraits(place: WordInClause): TraitTag[] {
  const { word, field } = place;
  if (hasOtherSense(place) || (field === 'note' && isOnlyMentioned(place))) return [];
  // A walk may bob, a voice fade, and a beard have curls.
  const mayBeHair = !field || ['hair', 'note', 'build'].includes(field);
  return traitTagsOf(word).filter((tag) => mayBeHair || !isOfHair(tag));
}

function genderOf(word: LookWord): TraitTag[] {
  if (hasTag(word, 'kinsman', 'he', 'his', 'heDoes', 'mr')) return ['who:man'];
  return hasTag(word, 'kinswoman', 'she', 'her', 'sheDoes', 'mrs') ? ['who:woman'] : [];
}

/**
 * The pronouns and verbs that show this person's gender. "His" and "her" may be somebody else's once a
 * relative or a name has been mentioned, unless they own a look: "in her 60s".
 */
export function gendersShown(clauses: readonly LookClause[]): [TraitTag, LookWord][] {
  let isAnotherAbout = false;
  return clauses.flatMap(({ words, after }) =>
    words.flatMap((word, at) => {
      const next = words[at + 1];
      const isName = isUnlisted(word) && /^\p{Lu}/u.test(word.text) && (at > 0 || after !== 'stop');
      isAnotherAbout ||= isName || isOwner(words, at) || hasTag(word, 'relation');
      const ownsLook =
        hasTag(next, 'naming', 'hair', 'body', 'roughly') || /^\d/.test(next?.key ?? '');
      const isOwn = hasTag(word, 'his', 'her') && !isPerson(next) && (ownsLook || !isAnotherAbout);
      const shows = isOwn || hasTag(word, 'he', 'she', 'heDoes', 'sheDoes');
      return shows ? genderOf(word).map((tag): [TraitTag, LookWord] => [tag, word]) : [];
    }),
  );
}

/** The traits of a word for a person, where it stands for this person. */
export function personTraits(
  { word, before, after, field }: WordInClause,
  words: readonly LookWord[],
): TraitTag[] {
  if ((field && field !== 'note' && field !== 'build') || isOwner(words, before.length)) return [];
  if (hasTag(word, 'naming')) {
    // A "child psychologist" is no child.
    const isCompound =
      field === 'note' && isLatin(word) && (isUnlisted(after[0]) || hasTag(after[0], 'trade'));
    return isCompound ? [] : traitTagsOf(word);
  }
  // "पड़ोस वाली आंटी" and "young mum at the gate" say who they are, as "mum" alone does.
  const opens = isWith(before[0]) || !nearest(before, ...LIGHT, 'he', 'she');
  const ends = after.length === 0 || (hasTag(before[0], 'standalone') && hasTag(after[0], 'link'));
  const isPlain = opens && ends && !hasTag(word, 'eitherGender');
  return isPlain || isIntroduced(words, before.length) ? genderOf(word) : [];
}

/** Gujarati joins "brother" and "sister" to a name. The vowel keeps "Reuben" out. */
const JOINED: [RegExp, TraitTag][] = [
  [/..(?:bhai|ભાઈ|ભાઇ|भाई)$/u, 'who:man'],
  [/..(?:[ai]ben|[^ૂુ]બેન|બહેન)$/u, 'who:woman'],
];

function genderOfNamePart(word: LookWord, words: readonly LookWord[], at: number): TraitTag[] {
  if (isIntroduced(words, at) || hasTag(word, 'mr', 'mrs')) return genderOf(word);
  const isRespectful = at === words.length - 1 && !word.ending && !hasTag(word, 'eitherGender');
  const joined = JOINED.filter(([ending]) => ending.test(word.key)).map(([, tag]) => tag);
  return isRespectful ? [...genderOf(word), ...joined] : joined;
}

/**
 * The gender that a name spells out: "Mrs Shah", "Nita masi", "Dave (Maisie's dad)". It is never
 * guessed from the name itself.
 */
export function genderInName(name: string): TraitTag | undefined {
  // "Mr and Mrs Shah" is two people.
  if (/&| and /i.test(name)) return undefined;
  return clausesOf(name).flatMap(({ words, after }) => {
    // In "Mrs Shah's son", the title is somebody else's.
    const lastOwner = words.findLastIndex((_, at) => at < words.length - 1 && isOwner(words, at));
    return words.flatMap((word, at) => {
      const isAside = after === 'comma' && !isIntroduced(words, at);
      return at <= lastOwner || isAside ? [] : genderOfNamePart(word, words, at);
    });
  })[0];
}
