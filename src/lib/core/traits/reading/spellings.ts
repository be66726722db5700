/**
 * Finds the listed word that another spelling stands for. Hindi and Gujarati have no fixed spelling in
 * Latin letters, and little more of one on a phone's keyboard, so no list could hold them all.
 */
import { slipsBetween } from '$lib/core/words/slips';

const isIndic = (word: string): boolean => /^[\u0900-\u097f\u0a80-\u0aff]/.test(word);

/**
 * The rough sound of each letter, by its place in Unicode, which lays both scripts out alike. A dot has
 * none, and a capital is followed by an h.
 */
const SOUNDS = '..n..aaiiuurleeeeooookKgGnccjjnttddnttddnnpfbBmyrrlllvsssh....aiiuurreeeeoooo';

/** The spellings in Latin letters that stand for one sound. */
const LATIN: [RegExp, string][] = [
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/ai|ei|ey$/g, 'e'],
  [/au/g, 'o'],
  [/w/g, 'v'],
  [/z/g, 'j'],
  [/ph/g, 'f'],
  [/m(?=[bp])/g, 'n'],
  [/(?<=[cdjst])h+/g, ''],
  [/(.)\1+/g, '$1'],
  // Only the first "a" is always said, and so always written.
  [/(?<=[aeiou].*)a(?=.)/g, ''],
];

const evened = (latin: string): string =>
  LATIN.reduce((spelt, [variant, usual]) => spelt.replace(variant, usual), latin);

function inLatin(word: string): string {
  const sounds = [...word].map((letter) => SOUNDS[letter.charCodeAt(0) % 0x80] ?? '.').join('');
  return sounds
    .replace(/^([^aeiou])(?=[^aeiou.])/, '$1a')
    .replace(/[A-Z]/g, (sound) => `${sound.toLowerCase()}h`)
    .replaceAll('.', '');
}

const withoutNasals = (word: string): string => word.replace(/[\u0902\u0a82]/g, '');

/** A word in its own script, with each long "i" and "u" made short. They lie side by side in Unicode. */
const shortened = (word: string): string =>
  withoutNasals(word).replace(/\u0908|\u090a|\u0940|\u0942|\u0a88|\u0a8a|\u0ac0|\u0ac2/g, (long) =>
    String.fromCharCode(long.charCodeAt(0) - 1),
  );

/** A spelling, and then what it shares with its forms for other genders and numbers. */
const withRoot = (spelt: string): string[] => [
  spelt,
  spelt.replace(/(?<=...)(?:iy?)?[aeiou]n?$|(?<=..)(?:િય)?\p{M}$/u, '*'),
];

/** The "with" that is joined to what is worn: "chashmewali". */
const WITH = /(?<=..)(?:[vw]aa?l[aeio]|वाल[ाीे])$/;

/** English endings that change no trait, each with what it replaced: "stockier", "greenish". */
const DEGREES: [RegExp, string][] = [
  [/i(?:er|est)$/, 'y'],
  [/(?<=..)(.)\1(?:er|est|ish)$/, '$1'],
  [/(?<=....)(?:er|est|ish)$/, ''],
];

/** Everyday words that only sound like a listed one: "lathe" is no लाठी. */
const FALSE_FRIENDS = /^(?:lathe|niche|motto|much|judo|buddha|karl[ao]|માંથી)$/;

/** How long a word must be for each guess. A shorter one is too easily some other word. */
const LEAST_LETTERS = { inCue: 4, inProse: 5, withTypo: 8 } as const;

/** Gives the listed word for an unlisted one. In a cue the subject is known, so more is guessed. */
type Respelling = (key: string, isInCue: boolean) => string | undefined;

export function respellingFor(nouns: readonly string[], adjectives: readonly string[]): Respelling {
  const words = [...adjectives, ...nouns];
  const spellingsOf = (word: string): string[] =>
    isIndic(word)
      ? [shortened(word), ...[word, withoutNasals(word)].map(inLatin).map(evened)].flatMap(withRoot)
      : [];
  // Where two words share a spelling, the earlier keeps it.
  const indexBy = (keysOf: (joined: string) => string[]): Map<string, string> =>
    new Map(
      words
        .toReversed()
        .flatMap((word) => keysOf(word.replaceAll('-', '')).map((key) => [key, word] as const)),
    );
  const [byLetters, bySound] = [indexBy((joined) => [joined]), indexBy(spellingsOf)];
  const longWords = words.filter(({ length }) => length >= LEAST_LETTERS.withTypo);

  function soundAlike(key: string): string | undefined {
    // English seldom ends in these vowels, or has these pairs.
    const isRomanised =
      /aa|^gh|[bcdjk]h|[aiou]$|[^aeiou]{2}e$|ein$/.test(key) && !/c(?!c?h)/.test(key);
    if ((!isIndic(key) && !isRomanised) || FALSE_FRIENDS.test(key)) return undefined;
    const spelt = isIndic(key) ? shortened(key) : evened(key);
    return withRoot(spelt).flatMap((form) => bySound.get(form) ?? [])[0];
  }

  const plainDegree = (key: string): string | undefined =>
    DEGREES.flatMap(([ending, was]) => (ending.test(key) ? key.replace(ending, was) : [])).find(
      (plain) => adjectives.includes(plain),
    );

  const withoutTypo = (key: string): string | undefined =>
    longWords.find((word) => word.startsWith(key.slice(0, 2)) && slipsBetween(key, word) === 1);

  return (whole, isInCue) => {
    const key = whole.replace(WITH, '');
    const isLong = whole.length >= LEAST_LETTERS[isInCue ? 'inCue' : 'inProse'];
    return (
      byLetters.get(key) ??
      plainDegree(key) ??
      (isLong ? soundAlike(key) : undefined) ??
      (isInCue ? withoutTypo(key) : undefined)
    );
  };
}
