import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { changeDraft } from '$lib/core/people/drafts/draft';
import { changePerson } from '$lib/core/people/people';
import { PERSON } from '$lib/core/people/person';
import { vault, Vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../support/readings';
import { draft, faceOf, person, samples } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  dialog,
  fill,
  goto,
  heading,
  link,
  open,
  reads,
  rows,
  savesDone,
  sees,
  setClock,
  shows,
  tap,
  text,
  visit,
} from './support/screen';

const NAME = '<b>ज़ोया</b> * =1+1 🌻';

it("shows a name as text, with the day of the person's yes", async () => {
  setClock('2026-03-10T12:00');
  await open('/app/person/#zoya', [person(NAME, { id: 'zoya' })]);
  await sees(heading(NAME));
  await sees(text('10 March 2026'));
});

it("flags a field that is too long, and keeps another tab's edit", async () => {
  await open('/app/person/edit/#sam', [person('Sam')]);
  await fill('Where you met', 'x'.repeat(81));
  await tap('Save');
  await sees(text('Use at most 80 characters. This has 81.'));

  await new Vault().commit((edit) => {
    const { cues } = edit.get(PERSON, 'sam');
    changePerson(edit, 'sam', { cues: { ...cues, hair: 'Long plait' } });
  });
  await fill('Where you met', 'Café Mondegar');
  await tap('Save');
  await reads(page.getByRole('definition'), 'Long hair, Plaits or locs', 'Long plait');
  await sees(text('Where you met: Café Mondegar'));
});

it.each([' CAFE', 'plait', '\u095bोया'])('finds somebody by "%s"', async (query) => {
  const zoya = person(NAME, { id: 'zoya', whereMet: 'Café Mondegar', clothes: 'Long plait' });
  await open('/app/', [zoya, person('Ana')]);
  await page.getByRole('searchbox').fill(query);
  await sees(text('1 person found'));
  await shows(rows(), NAME);
});

it('asks again after a year, and removes whoever withdraws', async () => {
  setClock('2026-03-10T12:00');
  const people = [
    person('Sam', { face: faceOf(axis(1)) }),
    person('Ana', { face: faceOf(axis(2)) }),
  ];
  setClock('2027-03-10T12:00');
  await open('/app/', people);
  await reads(text('Ask again'), 'Ask again', 'Ask again');

  await link('Ana').click();
  await tap('Ask again');
  await tap('Hand the phone to Ana');
  await page.getByRole('checkbox').last().click();
  await tap('I agree');
  await tap('I have my phone back');
  await sees(text('10 March 2027'));

  await tap('Withdraw and remove');
  await tap('Withdraw and remove', dialog());
  await sees(button('Add someone'));
  await reads(rows(), expect.stringContaining('Sam'));
});

it('labels the sample people, and removes them in one step', async () => {
  await open('/app/');
  await tap('Try with sample people');
  await expect.poll(() => text('Computer-generated sample').length).toBe(3);
  await tap('Remove sample people');
  await sees(button('Try with sample people'));
});

it('says when cards fit no QR code, and still gives their link', async () => {
  await visit('/helper/');
  for (const name of ['Asha', 'Raj']) {
    await fill('Name', name);
    await fill('Relation', '🌼'.repeat(100));
    await tap('Finish card');
    if (name === 'Asha') await tap('Write another card');
  }
  await tap('Show QR code');
  await shows(alert(), 'too long for a QR code');
  await tap('Copy');
  await sees(text('Copied, and ready to paste.'));
  await goto((await navigator.clipboard.readText()).split('\n').at(-1));
  await sees(heading('Copy this link into your Halo'));
});

auditStates({
  'nobody yet': () => open('/app/').then(() => sees(button('Add someone'))),
  'a draft, a person and the samples': () =>
    open('/app/', [draft('Tia'), person('Sam'), ...samples()]).then(() => sees(link(/Tia/))),
});

it('keeps what another tab has typed into the same draft', async () => {
  await open('/app/add/#sam/note', [draft('Sam')]);
  await fill('How you know them', 'my neighbour');
  await savesDone();
  await new Vault().commit((edit) => changeDraft(edit, 'sam', { whereMet: 'The library' }));
  await fill('How you know them', 'my old neighbour');
  await tap('Save without a face');
  await sees(heading('Sam is added'));
  expect(vault.records.get(PERSON, 'sam')).toMatchObject({
    whereMet: 'The library',
    line: { text: 'Sam, your old neighbour.' },
  });
});
