/** Reads traits from the user's words. */
import type { Traits } from './traits';

/** The words about somebody in which traits may stand. A cue's field says what its words are about. */
export interface WordsAbout {
  name: string;
  note: string;
  cues: Record<'clothes' | 'hair' | 'glasses' | 'voice' | 'build' | 'beard' | 'walk', string>;
}

const PLAIN: [RegExp, Traits][] = [
  [/\bman\b/i, { who: 'man' }],
  [/\bwoman\b/i, { who: 'woman' }],
  [/\btall\b/i, { height: 'tall' }],
  [/\bcurly\b/i, { hairForm: 'curly' }],
  [/\bblonde\b/i, { hairColour: 'blonde' }],
  [/\bbeard\b/i, { beard: 'beard' }],
  [/\bglasses\b/i, { glasses: 'glasses' }],
];

/** The traits that a text in no particular field states, such as a query. */
export function traitsInText(text: string): Traits {
  return PLAIN.reduce((all, [word, traits]) => (word.test(text) ? { ...all, ...traits } : all), {});
}

/** The traits that somebody's words state plainly to be true of them now. */
export function readTraits({ note, cues }: WordsAbout): Traits {
  return traitsInText([note, ...Object.values(cues)].join('. '));
}
