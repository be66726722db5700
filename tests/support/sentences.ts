import { readFileSync } from 'node:fs';

/** Each example is a sentence, and under it the fields that it fills. */
export function examplesIn(language) {
  const text = readFileSync(`src/lib/features/people/sentence/examples/${language}.txt`, 'utf8');
  return text
    .trim()
    .split('\n\n')
    .map((example) => example.split('\n'));
}

export const LANGUAGES = ['en', 'hi', 'gu'];
export const sentences = LANGUAGES.flatMap(examplesIn).map(([sentence]) => sentence);
