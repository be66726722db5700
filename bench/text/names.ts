import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareNames, type Agreement } from '$lib/core/words/compare';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Trial {
  pair: string;
  language: string | undefined;
  agreement: Agreement;
}

/** Each pair both ways round: one name is stored, and the other typed. */
function trialsIn(file: string, isCounted: (row: string, at: number) => boolean): Trial[] {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .filter(isCounted)
    .map((row) => row.split('\t'));
  return rows.flatMap(([a = '', b = '', language]) =>
    [compareNames(a, b), compareNames(b, a)].map((agreement) => ({
      pair: `${a} ${b}`,
      language,
      agreement,
    })),
  );
}

const isRight = ({ agreement }: Trial): boolean => agreement === 'right';

export const measure: Measure = (folder, noteMiss, isCounted) => {
  const [same, different] = [
    trialsIn(join(folder, 'same.tsv'), isCounted),
    trialsIn(join(folder, 'different.tsv'), isCounted),
  ];
  const misses = [...same.filter((one) => !isRight(one)), ...different.filter(isRight)];
  new Set(misses.map(({ pair, agreement }) => `${pair}: ${agreement}`)).forEach((miss) =>
    noteMiss(miss),
  );

  const rightIn = (language: string): number => {
    const trials = same.filter((one) => one.language === language);
    return trials.filter(isRight).length / trials.length;
  };
  const byLanguage = { hi: rightIn('hi'), gu: rightIn('gu') };
  console.log(
    `        names.sameRight in Hindi ${byLanguage.hi.toFixed(3)}, in Gujarati ${byLanguage.gu.toFixed(3)}`,
  );
  return {
    sameRight: judgeShare('names.sameRight', same.map(isRight), { least: 0.95 }),
    sameRightOrClose: judgeShare(
      'names.sameRightOrClose',
      same.map(({ agreement }) => agreement !== 'wrong'),
      { least: 0.98 },
    ),
    differentRight: judgeShare('names.differentRight', different.map(isRight), { most: 0.015 }),
    byLanguage,
  };
};
