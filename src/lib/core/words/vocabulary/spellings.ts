/**
 * How each sound of Hindi and Gujarati, in ISO 15919, gets written in Latin letters. `-` is no
 * letter, and `A` is an `ENGLISH_A`.
 */
export const SPELLINGS: Record<string, string> = {
  ā: 'a aa',
  i: 'i ee ea y ie ey e',
  u: 'u oo ou ew',
  r̥: 'ri ru r ree',
  e: 'e ey ay ai ae ea A',
  ai: 'ai ay ei ey ae A e',
  o: 'o oa ow oo au aw eo',
  au: 'au ou ow aw av o',
  ê: 'a e',
  ô: 'o a au aw ow oa eo',
  ṁ: 'n m ng',
  ḥ: 'h -',
  k: 'k c q ck ch',
  kh: 'kh qh',
  g: 'g gu',
  ṅ: 'n ng',
  c: 'ch c tch',
  ch: 'ch',
  j: 'j z g dg s',
  jh: 'jh z j s',
  ñ: 'n',
  ṭ: 't',
  ṭh: 'th',
  ḍ: 'd r',
  ḍh: 'dh rh',
  ṇ: 'n',
  t: 't th',
  th: 'th',
  d: 'd dh th',
  dh: 'dh',
  ph: 'ph f',
  y: 'y i e',
  ḷ: 'l',
  v: 'v w u',
  ś: 'sh s ch',
  ṣ: 'sh s',
  s: 's c',
};

/**
 * Matches an "a" that English spelling can sound as "e": in a closed syllable (Sam, Anna), or before
 * a syllable with e, i, o or y (Kate, David, Mary). Any other is the Indian "a" of Bala and Rani.
 */
export const ENGLISH_A = /a(?=[^aeiou])(?![^aeiou]h?(?:[au]|(?:i|ee|oo)$))/g;

/** Runs of sounds that are also written as one. */
export const JOINT_SPELLINGS: Record<string, string> = {
  'k s': 'x',
  'k ṣ': 'x',
  'j ñ': 'gy gn jn',
  'j y': 'g j',
  'j h': 'j',
  'r i': 'ry',
  'ā i': 'i y igh ie ei',
  'ā y': 'i y',
  'ā u': 'ow ou ao',
  'ā v': 'ao ow',
  'i y': 'i y e',
  'y u': 'u ew',
  'u v': 'u w',
  'ṁ g': 'ngh',
  'ṁ h': 'ngh',
  'h a': 'ah',
  'a h e': 'eh',
};

/** Within Latin letters, spellings of one sound, and what each is compared as. */
export const LATIN_VARIANTS: readonly [RegExp, string][] = [
  [/ee|(?<=[^aeiou])y$/g, 'i'],
  [/oo/g, 'u'],
  [/x/g, 'ks'],
  [/ksh/g, 'ks'],
  [/ck|q|c(?![ehiy])/g, 'k'],
  [/ph/g, 'f'],
  [/w/g, 'v'],
  [/(?<=a)y$/g, 'i'],
  [/(?<=i)y(?=a)|(?<=.{2}a)h$/g, ''],
  [/(.)\1+/g, '$1'],
];
