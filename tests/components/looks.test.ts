import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { everybody, findPerson } from '$lib/core/people/people';
import RELEASED from '../fixtures/releases/ebe81b4-to-restore.json';
import { unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  dialog,
  field,
  fill,
  heading,
  lacks,
  open,
  reads,
  sees,
  setClock,
  shows,
  tap,
  text,
  textsOf,
  visit,
} from './support/screen';

const JUNE = new Date('2026-06-01T12:00');
const NOTE = 'She is moving to Leeds in the autumn, and her son has started at the college.';

const meera = () => [
  unasked('Meera', {
    note: 'my neighbour from upstairs',
    whereMet: 'The lift',
    cues: { clothes: 'green parka', hair: 'grey plait' },
    tappedTraits: { who: 'woman', glasses: 'glasses' },
    lookDates: { cues: { clothes: '2023-05-01', hair: '2026-05-01' }, traits: {} },
  }),
  {
    kind: 'note',
    id: 'meera/talk',
    value: { kind: 'typed', at: +JUNE, text: NOTE, sentences: [{ id: 'a', text: NOTE }] },
  },
];

async function openMeera() {
  setClock(JUNE);
  await open('/app/person/#meera', meera());
  await sees(text(NOTE));
}

it('shows who somebody is on the first screen, and nothing that is for the camera', async () => {
  await openMeera();
  for (const part of [
    text('my neighbour from upstairs'),
    text('Grey hair'),
    text(NOTE),
    button('Saw them today'),
  ])
    await expect.element(part).toBeInViewport();
  await lacks(button('Hear it'));
  await tap('Edit details');
  await expect.element(button('Curly hair')).toBeInViewport();
  await lacks(button('Hear it'));
});

it('confirms old cues only when the user says so, and undoes a sighting', async () => {
  await openMeera();
  await tap('Saw them today');
  await sees(text('3 years ago'));
  await tap('Same as before');
  await lacks(text('3 years ago'));
  await tap('Saw them today');
  await sees(text('3 years ago'));
  expect(findPerson('meera').sawOn).toBeNull();
});

it('gives an old trait its age, and not a new one beside it', async () => {
  setClock(JUNE);
  const tappedTraits = { height: 'tall', hairLength: 'short' };
  const lookDates = { cues: {}, traits: { height: '2023-05-01', hairLength: '2026-05-30' } };
  await open('/app/person/#dev', [unasked('Dev', { tappedTraits, lookDates })]);
  await reads(page.getByRole('definition'), 'Tall 3 years ago', 'Short hair');
});

it('keeps the look that an edit replaces, until it is deleted', async () => {
  await openMeera();
  await tap('Saw them today');
  await tap('Anything changed?');
  await fill('Hair', 'red bob');
  await tap('Save');
  await tap('Delete this look: grey plait until June');
  await tap('Delete this look', dialog());
  await lacks(heading('Earlier looks'));
  expect(findPerson('meera').cues.hair).toBe('red bob');
});

it('shows words that a tap overrules only as an earlier look, and leaves them in their field', async () => {
  await openMeera();
  await tap('Edit details');
  await tap('Red hair');
  await tap('Save');
  await tap('Edit details: grey plait until June');
  await expect.element(field('Hair')).toHaveValue('grey plait');
  await tap('Save');
  await sees(text('Red hair'));
  expect(textsOf(page.getByRole('definition')).join()).not.toMatch(/grey/i);
});

it('describes somebody by taps, after they are saved without a face', async () => {
  await open('/app/add/');
  await fill('Name', 'Dev');
  await tap('Save without a face');
  await sees(heading('Dev is added'));
  await tap('Add what you go by');
  for (const trait of ['Tall', 'Turban', 'Beard']) await tap(trait);
  await tap('Save');
  await sees(page.getByRole('img', { name: 'Tall, Turban, Beard' }));
  expect(everybody()[0].tappedTraits).toEqual({
    height: 'tall',
    headwear: 'turban',
    beard: 'beard',
  });
});

it('draws somebody whom an earlier release stored, and gives their cues no age', async () => {
  await open(
    '/app/person/#omar',
    RELEASED.records.filter(({ kind }) => kind === 'person'),
  );
  await sees(page.getByRole('img', { name: 'blue suit' }));
  await reads(page.getByRole('definition'), 'blue suit');
});

it("puts a helper's taps on the card, and finishes on a blank one", async () => {
  await visit('/helper/');
  await fill('Name', 'Uma');
  await tap('Wheelchair');
  await tap('Next card');
  await tap('Tall');
  await tap('Finish card');
  await sees(text('Write their name.'));
  await tap('Tall');
  await tap('Finish card');
  await shows(page.getByRole('listitem'), /Uma\s+Wheelchair/);
});

auditStates({
  'somebody whose looks have changed': async () => {
    const [person, note] = meera();
    person.value.earlierLooks = [{ until: '2026-05-01', cues: { hair: 'black' }, traits: {} }];
    setClock(JUNE);
    await open('/app/person/#meera', [person, note]);
    await tap('Saw them today');
    await sees(button('Same as before'));
  },
});
