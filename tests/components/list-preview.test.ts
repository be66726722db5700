/** The preview of "Add a list": its corrections, what it leaves behind, and undoing it later. */
import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { changePerson, everybody } from '$lib/core/people/people';
import { vault } from '$lib/platform/vault/vault.svelte';
import { unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  button,
  chooseFiles,
  dialog,
  field,
  fill,
  goto,
  heading,
  lacks,
  open,
  pick,
  press,
  reopen,
  sees,
  shows,
  tap,
  text,
  tick,
} from './support/screen';

const STAFF_PAGE =
  'Meet the team\nEmma Lind\nHead of Sales\n07700 900123\nTom\nAnalyst\nRead more\nJames Roe\nFounder';
const TWO_TABLES = 'Choir\nName,Part\nAna,alto\nBen,bass\n\nBand\nName,Plays\nCy,drums';

const line = (name) => page.getByRole('radiogroup', { name, exact: true });
const lines = () => page.getByRole('main').getByRole('listitem');
const typingKept = () => vault.records.all(TYPING).join();

async function paste(words, records = []) {
  await open('/app/list/', records);
  await fill('Paste names or rows', words);
  await tap('Continue');
  await sees(field('Group'));
}

async function addToWork(words) {
  await paste(words, [unasked('Zed')]);
  await fill('Group', 'Work');
  await page.getByRole('button', { name: /^Add \d/ }).click();
  await tap('Back to People');
  await tap('Work');
}

async function askToUndo() {
  await addToWork('Ana\nBen\nZed');
  await vault.commit((edit) => changePerson(edit, everybody()[0].id, { whereMet: 'the lift' }));
  await tap('Undo the list');
  await sees(dialog());
}

it('asks before a reload only once there are corrections to lose', async () => {
  const mayReload = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  await paste(STAFF_PAGE);
  expect(mayReload()).toBe(true);
  await line('Analyst').getByLabelText('A person').click();
  expect(mayReload()).toBe(false);
});

it('keeps corrections through Back, an edit of the paste and a fresh screen, until Cancel', async () => {
  const analyst = line('Analyst').getByLabelText('A person');
  await paste(STAFF_PAGE);
  await analyst.click();
  await tap('Edit the name Tom');
  await fill('Name', 'Tom Reed');
  await tick('These are children');

  history.back();
  await fill('Paste names or rows', STAFF_PAGE.replace('Emma', 'Ana Silva\nDirector\nEmma'));
  await reopen();
  await tap('Continue');
  await expect.element(analyst).toBeChecked();
  await sees(button('Edit the name Tom Reed'));
  await expect.element(field('These are children')).toBeChecked();
  await sees(button('Add 5 people'));

  await tap('Cancel');
  await fill('Paste names or rows', STAFF_PAGE);
  await tap('Continue');
  await sees(button('Add 3 people'));
});

it("keeps a group's name through a visit to another screen, but not in the vault", async () => {
  await paste(STAFF_PAGE);
  await fill('Group', 'Work');
  await expect.poll(typingKept).toContain('Work');
  await goto('/app/');
  await expect.poll(typingKept).toBe('');
  await goto('/app/list/');
  await tap('Continue');
  await expect.element(field('Group')).toHaveValue('Work');
  await tap('Cancel');
});

it('keeps a corrected column for when the file is picked again', async () => {
  const pickFile = () => chooseFiles(new File(['Name,Part\nAna,alto\nBen,bass'], 'choir.csv'));
  await open('/app/list/');
  await pickFile();
  await text('What each column holds').click();
  await pick('Part: alto', 'Voice');
  history.back();
  await pickFile();
  await tap('Add 2 people');
  await expect.poll(() => everybody().map(({ cues }) => cues.voice)).toEqual(['alto', 'bass']);
});

it('goes on reading a file when Continue is tapped with an empty box', async () => {
  const { promise: bytes, resolve } = Promise.withResolvers();
  vi.spyOn(File.prototype, 'arrayBuffer').mockReturnValue(bytes);
  await open('/app/list/');
  await fill('Paste names or rows', '');
  await chooseFiles(new File(['Ana Silva'], 'slow.txt'));
  await sees(text('Reading the list…'));
  await tap('Continue');
  resolve(new TextEncoder().encode('Ana Silva').buffer);
  await sees(heading('1 person in this list'));
});

it('counts every line, asks for a missing name, and adds children', async () => {
  await paste(STAFF_PAGE);
  await sees(text(/People: 3\s*About the person above: 3\s*Left out: 3/));
  await line('07700 900123').getByLabelText('A person').click();
  await expect.element(button('Add 4 people')).toBeDisabled();
  await fill('Name', 'Uma');
  await press('Enter');
  await tap('Edit the name Tom');
  await fill('Name', 'Tom Reed');
  await tick('These are children');
  await tap('Add 4 people');
  await sees(heading('4 people added'));
  expect(everybody().map(({ line, isChild }) => [line.text, isChild])).toEqual([
    ['Emma Lind, Head of Sales.', true],
    ['James Roe, Founder.', true],
    ['Tom Reed, Analyst.', true],
    ['Uma.', true],
  ]);
});

it('says beside its button that a row far down is taken for somebody in Halo', async () => {
  const guests = Array.from({ length: 40 }, (_, at) => `Guest${at},table ${at}`);
  await paste(`Name,Note\n${guests.join('\n')}\nZed,choir`, [unasked('Zed')]);
  await expect.element(text('Taken for somebody already in Halo: 1')).toBeInViewport();
});

it("keeps a first name apart from its namesake, until they share a group or it's answered", async () => {
  await paste('Name,Note\nZed,alto', [unasked('Zed', { note: 'accounts', groups: ['Work'] })]);
  await expect.element(field('Somebody else')).toBeChecked();
  await fill('Group', 'Work');
  await expect.element(field('Same person')).toBeChecked();
  await tick('Somebody else');
  await tap('Add 1 person');
  await expect
    .poll(() =>
      everybody()
        .map(({ note }) => note)
        .sort(),
    )
    .toEqual(['accounts', 'alto']);
});

it('never stores a pasted number, and keeps nothing after Cancel', async () => {
  await paste(STAFF_PAGE);
  await expect.poll(typingKept).toContain('Emma Lind');
  expect(typingKept()).not.toContain('900123');
  await tap('Cancel');
  await expect.element(field('Paste names or rows')).toHaveValue('');
  await expect.poll(typingKept).toBe('');
});

it('deletes a paste from the vault on leaving, and still has it on coming back', async () => {
  await open('/app/list/');
  await fill('Paste names or rows', 'Ana 07700 900123');
  await expect.poll(typingKept).toContain('Ana');
  await goto('/app/');
  await expect.poll(typingKept).toBe('');
  await goto('/app/list/');
  await expect.element(field('Paste names or rows')).toHaveValue('Ana 07700 900123');
  await fill('Paste names or rows', '');
});

it('deletes a paste that an earlier release left', async () => {
  const left = { kind: 'typing', id: 'page:list', version: 1, value: '"Ana 07700 900123"' };
  await open('/app/', [unasked('Zed'), left]);
  await sees(lines().first());
  await expect.poll(typingKept).toBe('');
});

it("offers each of a file's lists, with corrections of its own", async () => {
  await open('/app/list/');
  await chooseFiles(new File([TWO_TABLES], 'lists.csv'));
  await line('Ana').getByLabelText('Leave it out').click();
  await pick('This file has several lists', 'Band');
  await expect.element(field('Group')).toHaveValue('Band');
  await tap('Add 1 person');
  await expect.poll(everybody).toMatchObject([{ name: 'Cy', groups: ['Band'] }]);
});

it('draws only the first of 2,000 rows, and lets one be picked from them', async () => {
  await open('/app/list/');
  const rows = Array.from({ length: 2000 }, (_, at) => `Guest${at},table ${at}`);
  await chooseFiles(new File([`Name,Note\n${rows.join('\n')}`], 'guests.csv'));
  await tap('Leave out all');
  expect(lines().elements().length).toBeLessThan(100);
  await line('Guest1, table 1').getByLabelText('A person').click();
  await expect.element(button('Add 1 person')).toBeEnabled();
});

it('undoes a list from its renamed group, and keeps whoever has been added to', async () => {
  await askToUndo();
  await tap('Cancel', dialog());
  await tap('Edit group');
  await fill('Group', 'Office');
  await tap('Save');
  await tap('Undo the list');
  await shows(dialog(), /removes 1 person.*only leave the group.*Ana/s);
  await tap('Undo', dialog());
  await lacks(button('Undo the list'));
  expect(everybody().map(({ name, groups }) => [name, groups])).toEqual([
    ['Ana', ['Office']],
    ['Zed', []],
  ]);
});

it("gives focus back to a dialog's opener, or to the heading once that has gone", async () => {
  await askToUndo();
  await tap('Cancel', dialog());
  await expect.element(button('Undo the list')).toHaveFocus();
  await tap('Undo the list');
  await tap('Undo', dialog());
  await lacks(button('Undo the list'));
  await expect.element(heading('People')).toHaveFocus();
});

it('says, before undoing a list from one class, that it filled others too', async () => {
  await paste('Name,Class\nAna,7B\nBen,8A\nCy,9C');
  await tap('Add 3 people');
  await tap('Back to People');
  await tap('9C');
  await tap('Undo the list');
  await shows(dialog(), /several groups: 7B, 8A,? and 9C.*removes 3 people/s);
});

auditStates({
  'a staff page in the preview': async () => {
    await paste(STAFF_PAGE, [unasked('Tom')]);
    await tap('Edit the name James Roe');
  },
  'undoing a list later': askToUndo,
});
