import { readFileSync } from 'node:fs';

/** Each example is a sentence, and under it the name and the place of each other clause. */
export function examplesIn(language) {
  const text = readFileSync(`src/lib/core/introductions/examples/${language}.txt`, 'utf8');
  return text
    .trim()
    .split('\n\n')
    .map((example) => example.split('\n'));
}

export const LANGUAGES = ['en', 'hi', 'gu'];
export const sentences = LANGUAGES.flatMap(examplesIn).map(([sentence]) => sentence);
