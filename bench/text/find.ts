import { readFileSync } from 'node:fs';
import type { Cues } from '$lib/core/people/details';
import { Finder, textsOf } from '$lib/features/find/finder';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Cases {
  people: (Cues & { name: string; note: string; whereMet: string; groups: string[] })[];
  queries: { text: string; expect: string }[];
}

export const measure: Measure = (file, noteMiss, isCounted) => {
  const { people, queries } = JSON.parse(readFileSync(file, 'utf8')) as Cases;
  const finder = new Finder(
    people.map((person) => ({
      item: person.name,
      texts: textsOf({ ...person, cues: person, tappedTraits: {} }, person.groups),
    })),
  );
  const places = queries.filter(isCounted).map(({ text, expect }) => {
    const names = finder.find(text).map(({ item }) => item);
    if (names[0] !== expect)
      noteMiss(`${text}: ${names.slice(0, 3).join(', ')}, and not ${expect}`);
    return names.indexOf(expect) + 1;
  });
  return {
    first: judgeShare(
      'find.first',
      places.map((place) => place === 1),
      { least: 0.85 },
    ),
    topThree: judgeShare(
      'find.topThree',
      places.map((place) => place > 0 && place <= 3),
      { least: 0.95 },
    ),
  };
};
