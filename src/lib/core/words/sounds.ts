/**
 * Compares words by how they sound, across Latin letters, Devanagari and Gujarati. Every word must
 * have been through `fold()`.
 */
import Sanscript from '@indic-transliteration/sanscript';
import { ENGLISH_A, JOINT_SPELLINGS, LATIN_VARIANTS, SPELLINGS } from './vocabulary/spellings';

const GUJARATI = /\p{Script=Gujarati}/u;
const INDIC = /[\p{Script=Devanagari}\p{Script=Gujarati}]/u;

/**
 * How far Gujarati lies from Devanagari in Unicode, which lays both out alike. Gujarati is shifted
 * to Devanagari because Sanscript's table for that has the vowels of loanwords.
 */
const GUJARATI_OFFSET = 0x180;

const SOUND = /r̥|a[iu]|[kgcjṭḍtdpb]h|[^:]/gu;
const VOWEL = /^(?:[aāiueoêô]|r̥)/u;

/**
 * The vowel that every consonant carries unless it has another. It often isn't said, or written.
 */
const INHERENT = 'a';

export const isIndic = (word: string): boolean => INDIC.test(word);

/**
 * Splits a Hindi or Gujarati word into its sounds, in ISO 15919. Long and short i and u count as
 * one, and so do a consonant and its double.
 */
function soundsOf(word: string): string[] {
  const devanagari = word.replace(/\p{Script=Gujarati}/gu, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) - GUJARATI_OFFSET),
  );
  const iso = Sanscript.t(devanagari, 'devanagari', 'iso').normalize('NFC');
  const sounds: string[] =
    iso.replace(/[īūēō]/g, (long) => long.normalize('NFD').charAt(0)).match(SOUND) ?? [];
  return sounds.filter((sound, at) => VOWEL.test(sound) || !sounds[at + 1]?.startsWith(sound));
}

const isConsonant = (sound: string | undefined): boolean =>
  sound !== undefined && !VOWEL.test(sound);

const optionsIn = (list: string): string[] =>
  list.split(' ').map((option) => option.replace('-', ''));

function spellingsAt(sounds: readonly string[], at: number): string[] {
  const sound = sounds[at] ?? '';
  if (sound !== INHERENT) return optionsIn(SPELLINGS[sound] ?? sound);
  if (at === 0) return ['a', 'aa', 'e', 'u'];
  // A final "a" after a single consonant makes another name: Amit and Amita, Jay and Jaya.
  if (at === sounds.length - 1) return isConsonant(sounds[at - 2]) ? ['', 'e', 'a'] : ['', 'e'];
  const isFirstVowel = sounds.slice(0, at).every(isConsonant);
  if (!isFirstVowel) return ['a', 'aa', 'e', 'u', 'o', 'ae', 'io', ''];
  // The first vowel is heard as "e" only before h or r: Rehman and Verma, but not Sejal for Sajal.
  return ['h', 'r'].includes(sounds[at + 1] ?? '') ? ['a', 'aa', 'e', ''] : ['a', 'aa', ''];
}

/** Whether somebody could write this Hindi or Gujarati word so in Latin letters. */
function isSpelt(word: string, latin: string): boolean {
  const sounds = soundsOf(word);
  const marked = latin
    .replace(ENGLISH_A, 'A')
    .replace(/([^aeiou])\1+/g, '$1')
    .replace(/(ch)+/g, 'ch');
  const letters = marked.toLowerCase();
  // For each sound, the places in the letters at which it could begin.
  const places = Array.from({ length: sounds.length + 1 }, (_, at) => new Set(at === 0 ? [0] : []));

  function advance(from: number, count: number, spellings: readonly string[]): void {
    for (const place of places[from] ?? []) {
      const fits = (spelling: string): boolean =>
        letters.startsWith(spelling, place) || marked.startsWith(spelling, place);
      for (const spelling of spellings.filter(fits)) {
        const next = place + spelling.length;
        places[from + count]?.add(next);
        // An h after a vowel is silent, as in John and Sarah.
        if (/[aeo]h(?![aeiou])/.test(letters.slice(next - 1, next + 2)) && letters[next] === 'h')
          places[from + count]?.add(next + 1);
      }
    }
  }
  for (const [at, sound] of sounds.entries()) {
    advance(at, 1, spellingsAt(sounds, at));
    for (const count of [2, 3]) {
      const joint = JOINT_SPELLINGS[sounds.slice(at, at + count).join(' ')];
      if (joint) advance(at, count, optionsIn(joint));
    }
    // Latin letters put a vowel into some clusters: Ravinder, Aggarwal.
    if (at > 1 && isConsonant(sound) && isConsonant(sounds[at - 1]))
      advance(
        at,
        1,
        spellingsAt(sounds, at).flatMap((one) => [`a${one}`, `e${one}`]),
      );
  }
  return places.at(-1)?.has(letters.length) ?? false;
}

function latinKey(word: string): string {
  return LATIN_VARIANTS.reduce((key, [variant, usual]) => key.replace(variant, usual), word);
}

/**
 * A key for comparing Hindi and Gujarati words. It ignores the inherent vowel, and the letters that
 * the two languages exchange in one name.
 */
function indicKey(word: string): string {
  const sounds = soundsOf(word).filter((sound, at) => sound !== INHERENT || at === 0);
  return sounds
    .join('')
    .replace('r̥', 'ri')
    .replace(/[ṁṇṅñ]/g, 'n')
    .replace(/ḷ/g, 'l')
    .replace(/ṣ/g, 'ś')
    .replace(/ô/g, 'o')
    .replace(/jh/g, 'j')
    .replace(/ê/g, 'e')
    .replace(/iy/g, 'i');
}

/**
 * Whether a Hindi word and a Gujarati one are the same. Hindi says "ai" and "au" as plain vowels,
 * which Gujarati writes as "e" and "o" (सैम, સેમ), and Hindi's "eh" is Gujarati's "ahe" (मेहता, મહેતા).
 */
function isSameInGujarati(hindi: string, gujarati: string): boolean {
  const key = indicKey(hindi);
  const asHeard = key
    .replace(/ai/g, 'e')
    .replace(/au/g, 'o')
    .replace(/eh(?![aāiueo])/g, 'he');
  return [key, asHeard].includes(indicKey(gujarati));
}

/**
 * Whether two words are one, in any of its usual spellings. Mina and Meena are, and Mina and Tina
 * aren't.
 */
export function soundsSame(a: string, b: string): boolean {
  if (a === b) return true;
  if (!isIndic(a) && !isIndic(b)) return latinKey(a) === latinKey(b);
  if (isIndic(a) !== isIndic(b)) return isIndic(a) ? isSpelt(a, b) : isSpelt(b, a);
  if (GUJARATI.test(a) === GUJARATI.test(b)) return indicKey(a) === indicKey(b);
  return GUJARATI.test(b) ? isSameInGujarati(a, b) : isSameInGujarati(b, a);
}

/** The word in Latin letters, much as most people would write it. */
export function romanised(word: string): string {
  if (!isIndic(word)) return word;
  const sounds = soundsOf(word);
  return sounds.map((_, at) => spellingsAt(sounds, at)[0]).join('');
}

/**
 * A key that most spellings of a word share. It is coarser than `soundsSame`, but can be looked up
 * in a map.
 */
export function soundKey(word: string): string {
  return latinKey(romanised(word).replace(/m(?=[bp])/g, 'n'))
    .replace(/(?<=[^aeiou])h/g, '')
    .replace(/z/g, 'j')
    .replace(/(?<=.)a/g, '');
}
