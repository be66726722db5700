import { readFileSync } from 'node:fs';
import { fieldsOf, readIntroduction } from '$lib/core/introductions/introduction';
import { CUE_KINDS } from '$lib/core/people/details';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Case {
  text: string;
  name: string;
  cues: string[];
  notCues: string[];
}

const plain = (text: string): string => text.normalize('NFC').toLowerCase();

export const measure: Measure = (file, noteMiss, isCounted) => {
  const results = (JSON.parse(readFileSync(file, 'utf8')) as Case[])
    .filter(isCounted)
    .map(({ text, name, cues, notCues }) => {
      const { cues: filed, ...fields } = fieldsOf(readIntroduction(text));
      const parts = { ...fields, ...filed };
      const isHeld = (word: string): boolean =>
        CUE_KINDS.some((kind) => plain(parts[kind]).includes(plain(word)));
      const isRight = plain(parts.name) === plain(name);
      const result = {
        isRight,
        isWrong: !isRight && parts.name !== '',
        found: cues.map(isHeld),
        false: notCues.map(isHeld),
      };
      if (!isRight || result.found.includes(false) || result.false.includes(true)) {
        noteMiss(
          `${text}\n  ${JSON.stringify(Object.fromEntries(Object.entries(parts).filter(([, value]) => value)))}`,
        );
      }
      return result;
    });
  return {
    nameRight: judgeShare(
      'sentences.nameRight',
      results.map((one) => one.isRight),
      { least: 0.85 },
    ),
    nameWrong: judgeShare(
      'sentences.nameWrong',
      results.map((one) => one.isWrong),
      { most: 0.02 },
    ),
    cuesFound: judgeShare(
      'sentences.cuesFound',
      results.flatMap((one) => one.found),
      { least: 0.85 },
    ),
    falseCues: judgeShare(
      'sentences.falseCues',
      results.flatMap((one) => one.false),
      { most: 0.05 },
    ),
  };
};
