import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { blankDetails, DetailsSchema, type Cues } from '$lib/core/people/details';
import { newPerson, type Person } from '$lib/core/people/person';
import { finderFor, loadThesaurus } from '$lib/features/find/find-people';
import { Records } from '$lib/platform/vault/records';
import type { Measure } from '../text';
import { judgeShare } from './share';

interface Cases {
  people: (Cues & { name: string; note: string; whereMet: string; groups: string[] })[];
  queries: { text: string; expect: string }[];
}

/** Somebody as the app would hold them. The schema keeps only their words, and so drops any labels. */
function personOf(words: Cases['people'][number], at: number): Person {
  const { name, note, whereMet, groups } = words;
  const details = v.parse(DetailsSchema, { ...blankDetails(), name, note, whereMet, cues: words });
  return { ...newPerson(String(at), details), groups };
}

/** Everybody is searched, but a query counts only if the person whom it expects does. */
export const measure: Measure = async (file, noteMiss, isCounted, targets) => {
  const { people, queries } = JSON.parse(readFileSync(file, 'utf8')) as Cases;
  const searched = { people: people.map(personOf), drafts: [], notes: [] };
  const finder = finderFor(searched, new Records(), await loadThesaurus());
  const counted = new Set(people.filter(isCounted).map(({ name }) => name));
  const places = queries
    .filter(({ expect }) => counted.has(expect))
    .map(({ text, expect }) => {
      const names = finder.find(text).map(({ item }) => item.name);
      if (names[0] !== expect)
        noteMiss(`${text}: ${names.slice(0, 3).join(', ')}, and not ${expect}`);
      return names.indexOf(expect) + 1;
    });
  return {
    first: judgeShare(
      'find.first',
      places.map((place) => place === 1),
      { least: targets.first },
    ),
    topThree: judgeShare(
      'find.topThree',
      places.map((place) => place > 0 && place <= 3),
      { least: targets.topThree },
    ),
  };
};
