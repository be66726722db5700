import { readFileSync } from 'node:fs';
import type { Cues } from '$lib/core/people/details';
import { readTraits } from '$lib/core/traits/read-traits';
import { listTraits, type Traits } from '$lib/core/traits/traits';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Cases {
  people: (Cues & { name: string; note: string; traits: Traits })[];
}

export const measure: Measure = (file, noteMiss, isCounted) => {
  const { people } = JSON.parse(readFileSync(file, 'utf8')) as Cases;
  const readings = people.filter(isCounted).map(({ traits: labels, name, note, ...cues }) => {
    const read = readTraits({ name, note, cues });
    for (const { kind } of listTraits({ ...labels, ...read })) {
      if (read[kind] !== labels[kind])
        noteMiss(
          `${name}: ${kind} is ${labels[kind] ?? 'unlabelled'}, read ${read[kind] ?? 'nothing'}`,
        );
    }
    return { labels, read };
  });
  const labelled = readings.flatMap(({ labels, read }) =>
    listTraits(labels).map(({ kind, value }) => ({ label: value, read: read[kind] })),
  );
  const isUnlabelled = readings.flatMap(({ labels, read }) =>
    listTraits(read).map(({ kind }) => !labels[kind]),
  );
  return {
    found: judgeShare(
      'traits.found',
      labelled.map(({ label, read }) => read === label),
      { least: 0.88 },
    ),
    wrong: judgeShare(
      'traits.wrong',
      labelled.map(({ label, read }) => !!read && read !== label),
      { most: 0.02 },
    ),
    unlabelled: judgeShare('traits.unlabelled', isUnlabelled, { most: 0.1 }),
  };
};
