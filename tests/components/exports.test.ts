/** What each export says before it is saved, and the CSV's way back in. */
import { expect, it, vi } from 'vitest';
import { everybody } from '$lib/core/people/people';
import csv from '../fixtures/csv/people-2-hi.csv?raw';
import { draft, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  chooseFiles,
  dialog,
  heading,
  lacks,
  open,
  sees,
  shows,
  tap,
} from './support/screen';

async function askForDeck() {
  const people = [unasked('Ana', { note: 'your dentist' }), unasked('Ben'), unasked('Cy')];
  await open('/app/data/', [...people, draft('Tia')]);
  await tap('Export as an Anki deck');
  await sees(button('3 people are left out'));
}

it('names those whom the Anki deck leaves out, and then saves it', async () => {
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await askForDeck();
  await shows(dialog(), /No words to ask by.*: Ben and Cy.*People not finished: Tia/);
  await tap('Download the file');
  await lacks(dialog());
  expect(await made.mock.lastCall[0].text()).toContain('"Ana"');
});

it('says what each format leaves out, and offers no empty deck', async () => {
  await open('/app/data/', [unasked('Ben')]);
  for (const [label, words] of [
    ['Export as JSON', 'the clips of name signs'],
    ['Export as Markdown', 'It leaves out photos'],
    ['Export people as CSV', 'It leaves out earlier looks, the dates of cues, faces'],
  ]) {
    await tap(label);
    await shows(dialog(), words);
    await tap('Cancel');
  }
  await tap('Export as an Anki deck');
  await shows(dialog(), /There is nobody to put in this file.*Ben/);
  await lacks(button('Download the file'));
});

it('adds everybody in a CSV that Halo wrote', async () => {
  await open('/app/list/');
  await chooseFiles(new File([csv], 'people.csv'));
  await tap('Add 15 people');
  await sees(heading('15 people added'));
  expect(everybody().filter(({ name }) => name === 'Priya')).toHaveLength(2);
});

auditStates({ 'a deck that leaves people out': askForDeck });
