import { readFileSync } from 'node:fs';
import { readParagraph } from '$lib/core/introductions/paragraph';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Case {
  text: string;
  people: { name: string }[];
}

const plain = (text: string): string => text.normalize('NFC').toLowerCase();

export const measure: Measure = (file, noteMiss, isCounted) => {
  const results = (JSON.parse(readFileSync(file, 'utf8')) as Case[])
    .filter(isCounted)
    .map(({ text, people }) => {
      const wanted = people.map(({ name }) => plain(name)).filter(Boolean);
      const given = readParagraph(text)
        .map(({ name }) => plain(name))
        .filter(Boolean);
      const result = {
        found: wanted.map((name) => given.includes(name)),
        false: given.map((name) => !wanted.includes(name)),
      };
      if (result.found.includes(false) || result.false.includes(true))
        noteMiss(`${text}\n  ${given.join(', ')}`);
      return result;
    });
  return {
    peopleFound: judgeShare(
      'paragraphs.peopleFound',
      results.flatMap((one) => one.found),
      { least: 0.8 },
    ),
    falsePeople: judgeShare(
      'paragraphs.falsePeople',
      results.flatMap((one) => one.false),
      { most: 0.05 },
    ),
  };
};
