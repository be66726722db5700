/** The words that people use to introduce somebody, in every language, with the roles they play. */
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { soundKey, soundsSame } from '../sounds';
import { hasTag, isUnlisted, taggerFor, type TaggedWord } from '../tagger';
import { listed } from '../tokens';
import { HONORIFIC_SUFFIXES, TITLES } from '../vocabulary/name-parts';
import * as people from '../vocabulary/relatives';
import { GRAMMAR, GROUPS, ROMANISED_HOMOGRAPHS, ROMANISED_SIGNS } from './vocabulary/grammar';
import { LOOKS } from './vocabulary/looks';
import { GIVEN_NAMES, SURNAMES, WORD_NAMES } from './vocabulary/names';

const NOUNS = {
  ...LOOKS,
  describes: `${LOOKS.colour} ${LOOKS.size} ${LOOKS.quality}`,
  relation: `${people.RELATIVES} ${people.ACQUAINTANCES}`,
  male: Object.values(people.MALE_RELATIVES).join(' '),
  female: Object.values(people.FEMALE_RELATIVES).join(' '),
  trade: people.TRADES,
  pet: people.PETS,
};
const NAME_PARTS = { title: TITLES, respect: HONORIFIC_SUFFIXES, wordName: WORD_NAMES };

/** The last two are given to the words of a name, once it is known whose the name is. */
export type WordRole =
  | keyof (typeof NOUNS & typeof GRAMMAR & typeof GROUPS & typeof NAME_PARTS)
  | 'ownName'
  | 'otherName';

const inherited = [...Object.keys(NOUNS), 'person', 'place'].filter((role) => role !== 'size');
const tag = taggerFor<WordRole>([NOUNS, GRAMMAR, GROUPS, NAME_PARTS], inherited as WordRole[]);
const signs = new Set(listed(ROMANISED_SIGNS));

function finderFor(names: string): (key: string) => boolean {
  const bySound = groupedBy(listed(names), (name) => [soundKey(name)]);
  return (key) => bySound.get(soundKey(key))?.some((name) => soundsSame(key, name)) ?? false;
}

export const isGivenName = finderFor(GIVEN_NAMES);
export const isSurname = finderFor(SURNAMES);

/** Tags the words of an introduction. A word that its list can't settle takes another's roles. */
export function tagIntroduction(text: string): TaggedWord<WordRole>[] {
  const words = tag(text);
  const isRomanised = words.some(({ key }) => signs.has(key));
  return words.map((word, at) => {
    const like = (other: string): typeof word => ({ ...word, tags: tag(other)[0]?.tags ?? [] });
    const meant = isRomanised && ROMANISED_HOMOGRAPHS.get(word.key);
    if (meant) return like(meant);
    if (word.key.endsWith("n't")) return like('not');
    // After a verb, Gujarati's "ને" is "and".
    if (hasTag(word, 'marks') && hasTag(words[at - 1], 'closing')) return like('and');
    // Some names only seem to have an ending: James, ભાવના, Emily.
    const isAdverb = isUnlisted(word) && /^\p{Ll}{4,}ly$/u.test(word.text);
    if ((isAdverb || (word.ending && !word.key.includes("'"))) && isGivenName(word.key))
      return { ...word, tags: [], ending: undefined, stem: word.key };
    return isAdverb ? like('really') : word;
  });
}

/** Whether it is a word for a relation, place or look, and so unlikely to be a surname. */
export function isEverydayWord(text: string): boolean {
  const [word] = tag(text);
  if (!word || word.ending || isUnlisted(word)) return false;
  return !hasTag(word, 'wordName') && !isSurname(word.key);
}
