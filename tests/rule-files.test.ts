/** Words belong in a vocabulary, where a speaker can review them, and never in the rules. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const RULE_FILES = ['core/words', 'core/language', 'core/people/line']
  .flatMap((folder) =>
    readdirSync(`src/lib/${folder}`, { recursive: true }).map(
      (file) => `src/lib/${folder}/${file}`,
    ),
  )
  .filter((file) => file.endsWith('.ts') && !/vocabulary|\.test\./.test(file));

const WORDS = [
  /(?![।॥])[\p{Script=Devanagari}\p{Script=Gujarati}]+/gu,
  // Alternatives in a pattern, and a key that is compared with a word.
  /[(:|][a-z']{3,}\|[a-z']{2,}/g,
  /(?:key|text) [!=]== ['"][a-z]+/g,
];

it('no rule file holds a particular word', () => {
  expect(RULE_FILES.length).toBeGreaterThan(15);
  const found = RULE_FILES.flatMap((file) => {
    const code = readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\/|\/\/ .*/g, '');
    return WORDS.flatMap((pattern) => code.match(pattern) ?? []).map((word) => `${file}: ${word}`);
  });
  expect(found).toEqual([]);
});
