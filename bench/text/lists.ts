import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isTitle, nameWords } from '$lib/core/words/name-parts';
import { listsInFile } from '$lib/features/lists/read-list';
import { peopleOf } from '$lib/features/lists/table';
import type { Measure } from '../text';
import { judgeShare } from './share';

/** In any order, and with or without titles and middle names. */
function isName(got: string, expected: string): boolean {
  const [words, wanted] = [nameWords(got), nameWords(expected)];
  const inner = wanted.filter((word) => !isTitle(word));
  return (
    words.every((word) => wanted.includes(word)) &&
    words.length >= Math.min(2, inner.length) &&
    (words.length === wanted.length || wanted.length > 2)
  );
}

export const measure: Measure = async (folder, noteMiss, _, targets) => {
  const files = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Record<
    string,
    string[]
  >;
  const results: boolean[] = [];
  for (const [file, expected] of Object.entries(files)) {
    const names = await listsInFile(new Blob([readFileSync(join(folder, file))])).then(
      // Of several lists in a file, only the first that is offered counts.
      ([first = []]) => peopleOf(first).map(({ details }) => details.name),
      (error: Error) => void noteMiss(`${file}: ${error.message}`),
    );
    const isRight =
      names?.length === expected.length &&
      expected.every((name) => names.some((got) => isName(got, name)));
    if (!isRight || names.join() !== expected.join()) noteMiss(`${file}: ${names?.join(' | ')}`);
    results.push(isRight);
  }
  return { filesRight: judgeShare('lists.filesRight', results, { least: targets.lists }) };
};
