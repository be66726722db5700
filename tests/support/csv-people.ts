/** The people whom the fixtures in tests/fixtures/csv were exported from. */
import { blankDetails, detailsOf } from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import { newPerson, RELATIONS } from '$lib/core/people/person';
import { TRAITS } from '$lib/core/traits/traits';

/** A person with these fields, and with the line that Halo would write for them. */
export function personWith(id, fields) {
  const details = withLine(detailsOf({ ...blankDetails(), ...fields }));
  return { ...newPerson(id, details), ...fields, ...details };
}

export const CSV_PEOPLE = [
  personWith('priya-1', { name: 'Priya', groups: ['Work'] }),
  personWith('priya-2', { name: 'Priya', groups: ['Choir; Tuesdays', 'Gym'] }),
  personWith('sum', { name: 'Sum', note: '=1+1, or call 07700 900123' }),
  personWith('raj', {
    name: 'Raj',
    note: 'my neighbour',
    whereMet: 'the "Blue" café',
    cues: { clothes: 'green parka', walk: 'quick' },
    line: { text: '', style: 'warm', edited: false },
    nameSign: 'R at the chin',
  }),
  personWith('meera', {
    name: 'मीरा 🌼',
    line: { text: 'Meera, next door.', style: 'short', edited: true },
    relations: [{ is: 'wife', to: 'raj' }],
  }),
  personWith('kiran', {
    name: 'કિરણ',
    isChild: true,
    relations: [
      { is: 'son', to: 'raj' },
      { is: 'brother', to: 'priya-2' },
    ],
  }),
];

/** More people for version 2, so that its fixtures hold each word that the reader must know. */
export const CSV_PEOPLE_2 = [
  ...CSV_PEOPLE,
  ...RELATIONS.map((is, at) =>
    personWith(is, {
      name: `00${at}`,
      alsoCalled: ['Bond', 'J; B'],
      note: 'your cousin',
      whereMet: 'May 2024',
      line: { text: '', style: 'full', edited: false },
      relations: [{ is, to: 'sum' }],
    }),
  ),
];

/** People who between them have every tap, so that the fixtures hold the words for each. */
export const CSV_TAPPED_PEOPLE = ['Ana', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name, at) => {
  const taps = Object.entries(TRAITS).map(([kind, values]) => [kind, [...values, null][at]]);
  const tappedTraits = Object.fromEntries(taps.filter(([, value]) => value !== undefined));
  return personWith(name, { name, tappedTraits });
});
