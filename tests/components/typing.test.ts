import { expect, it } from 'vitest';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../support/readings';
import { draft, faceOf, person, photos, samples } from '../support/records';
import {
  dialog,
  field,
  fill,
  goto,
  heading,
  lacks,
  link,
  open,
  reopen,
  savesDone,
  sees,
  shows,
  tap,
  text,
  visit,
} from './support/screen';

it.each([
  ['/app/person/edit/#sam', 'Clothes'],
  ['/app/person/write/#sam', 'Your note'],
])('keeps what is typed at %s until it is saved', async (route, name) => {
  await open(route, [person('Sam')]);
  await fill(name, 'Long plait');
  await tap('Back');
  await sees(heading('Sam'));
  await goto(route);
  await reopen();
  await expect.element(field(name)).toHaveValue('Long plait');
  await sees(text("It isn't saved yet"));
  await tap('Save');
  await lacks(field(name));
  expect(JSON.stringify(vault.records.entries)).toContain('Long plait');
  expect(vault.records.entries.map(({ kind }) => kind)).not.toContain('typing');
});

it('drops kept typing when the user says so', async () => {
  await open('/app/person/edit/#sam', [person('Sam')]);
  await fill('Name', 'Samu');
  await reopen();
  await tap('Discard changes');
  await tap('Discard changes', dialog());
  await expect.element(field('Name')).toHaveValue('Sam');
  await reopen();
  await expect.element(field('Name')).toHaveValue('Sam');
});

it("keeps a helper's finished and unfinished cards in their tab", async () => {
  await visit('/helper/');
  await fill('Name', 'Asha');
  await tap('Finish card');
  await tap('Write another card');
  await fill('Name', 'Ra');
  await reopen();
  await expect.element(field('Name')).toHaveValue('Ra');
  await tap('Finish card');
  await sees(heading('Send your 2 cards'));
});

it.each([
  ['name', 'Name', 100_000],
  ['note', 'How you know them', 1_000_000],
])('flags a huge paste at the %s step, and stores none of it', async (step, name, length) => {
  await open(`/app/add/#sam/${step}`, [draft('Sam')]);
  await fill(name, 'x'.repeat(length));
  await sees(text(`This has ${length}.`));
  await savesDone();
  expect(JSON.stringify(vault.records.entries)).not.toContain('xxx');
});

it('lists a draft whose name was cleared, so that its photos can be deleted', async () => {
  await open('/app/add/#sam/name', [
    draft('Sam', { agreed: true, face: faceOf(axis(1)) }),
    photos('sam'),
  ]);
  await fill('Name', '');
  await tap('Back');
  await link(/No name yet/).click();
  await tap('Discard this draft');
  await tap('Discard this draft', dialog());
  await sees(heading('People'));
  const kinds = vault.records.entries.map(({ kind }) => kind);
  expect(kinds.sort()).toEqual(['device', 'earbud', 'history']);
});

it("asks before removing the samples deletes the user's notes", async () => {
  await open('/app/person/write/#sample-raj', samples());
  await fill('Your note', 'Raj likes chess.');
  await tap('Save');
  await sees(heading('Talking with Raj'));
  await tap('People');
  await tap('Remove sample people');
  await shows(dialog(), 'Your notes on them are deleted too');
});
