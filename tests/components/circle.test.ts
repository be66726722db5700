/** Many people, mostly in words alone: lists, Find, groups, relations and Today. */
import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { everybody, findPerson } from '$lib/core/people/people';
import { guests, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  chooseFiles,
  dialog,
  doubleTap,
  field,
  fill,
  goto,
  heading,
  lacks,
  link,
  open,
  pick,
  reads,
  reopen,
  rows,
  rowsInView,
  sees,
  setClock,
  shows,
  tap,
  text,
  visit,
} from './support/screen';

const find = (query) => page.getByRole('searchbox').fill(query);
const tom = () =>
  unasked('Tom', {
    cues: {
      clothes: 'green parka',
      hair: '',
      glasses: '',
      voice: '',
      build: 'tall',
      beard: 'grey',
    },
  });

async function paste(names, records = []) {
  await open('/app/list/', records);
  await fill('Paste names or rows', names);
  await tap('Continue');
}

describe('People', () => {
  it('keeps a stranger as a sighting, to be merged later', async () => {
    await open('/app/', [tom()]);
    await find('yellow umbrella');
    await tap('New person');
    await tap('Merge with somebody');
    await pick('Who is this really?', 'Tom');
    await tap('Merge into Tom');
    await sees(heading('Tom'));
    await goto('/app/');
    await find('umbrella');
    await reads(rows(), expect.stringMatching(/Tom.*yellow umbrella/));
    expect(everybody()).toHaveLength(1);
  });

  it('shows a relation from both sides, and renames a group', async () => {
    await open('/app/person/#tom', [tom(), unasked('Ana')]);
    await tap('Relations');
    await pick('Related to', 'Ana');
    await tap('Son of Ana');
    await tap('Done');
    await shows(link('Ana'), 'Parent of Tom');
    await tap('Groups');
    await fill('New group', 'School');
    await tap('Done');
    await goto('/app/');
    await tap('School');
    await reads(rows(), expect.stringContaining('Son of Ana'));
    await tap('Edit group');
    await fill('Group', 'Gate');
    await tap('Save');
    await expect.poll(() => findPerson('tom').groups).toEqual(['Gate']);
  });

  it('leads from words alone to the yes, and then the photos', async () => {
    await open('/app/person/#tom', [tom()]);
    await tap('Let Halo recognise them');
    await lacks(button('Take photo'));
    await tap('Hand the phone to Tom');
    await page.getByRole('checkbox').last().click();
    await tap('I agree');
    await tap('I have my phone back');
    await sees(button('Take photo'));
  });
});

describe('Add a list', () => {
  it('stores nothing before the preview is accepted, adds once, and undoes', async () => {
    await paste('Tom\nAna, design\nBen', [tom()]);
    await sees(text('Already in Halo: Tom'));
    await page.getByRole('radiogroup', { name: 'Ben' }).getByLabelText('Leave it out').click();
    expect(everybody()).toHaveLength(1);
    await doubleTap(button('Add 1 person'));
    await sees(heading('1 person added'));
    expect(everybody().map(({ name }) => name)).toEqual(['Ana', 'Tom']);
    await tap('Undo');
    await expect.poll(everybody).toHaveLength(1);
  });

  it('keeps what was pasted through a reload', async () => {
    await paste('Ana\nBen');
    await sees(heading('2 people in this list'));
    await reopen();
    await expect.element(field('Paste names or rows')).toHaveValue('Ana\nBen');
  });

  it('names the cause when a file holds nobody', async () => {
    await open('/app/list/');
    await chooseFiles(new File(['a@example.org\nb@example.org'], 'list.csv'));
    await shows(alert(), 'no names');
  });

  it('asks the contact picker for names alone', async () => {
    const select = vi.fn(async () => [{ name: ['Ana Silva'] }]);
    Object.defineProperty(navigator, 'contacts', { value: { select }, configurable: true });
    await open('/app/list/');
    delete navigator.contacts;
    await tap('Pick from contacts');
    await sees(button('Edit the name Ana Silva'));
    expect(select).toHaveBeenCalledWith(['name'], { multiple: true });
  });
});

describe('Today', () => {
  it('fills from a group, and shows eight on one screen', async () => {
    await open('/app/today/', guests(8));
    await tap('Pick who you will see');
    await tap('Wedding', dialog());
    await tap('Done');
    await expect.poll(() => rowsInView().length).toBe(8);
  });

  it('keeps a seat and what somebody wears until 05:00, and then offers to clear the list', async () => {
    setClock('2026-03-10T12:00');
    await open('/app/today/', [unasked('Tom', { onTodaysList: true })]);
    await page.getByRole('button', { name: /Tom/ }).click();
    await fill('Wearing today', 'red tie');
    await tap('The room');
    await tap('Tom');
    await sees(button('Left side, seat 1: Tom'));
    await goto('/app/today/');

    setClock('2026-03-11T05:01');
    await reopen();
    await sees(text('This list is from an earlier day.'));
    await lacks(text('red tie'));
    await tap('Clear the list');
    await expect.poll(() => findPerson('tom').onTodaysList).toBe(false);
  });
});

auditStates({
  'a person in words alone': () =>
    open('/app/person/#tom', [
      tom(),
      unasked('Ana', { relations: [{ is: 'wife', to: 'tom' }] }),
    ]).then(() => sees(heading('Tom'))),
  'an empty list': () => open('/app/list/').then(() => sees(button('Continue'))),
  "a list's preview": () =>
    paste('Name,Role\nTom,Sales\nAna,Design', [tom()]).then(() => sees(field('Group'))),
});

it("Back from a list's preview leads to the pasted rows, and its group's name is kept", async () => {
  await open('/app/list/');
  await fill('Paste names or rows', 'Priya Nair');
  await tap('Continue');
  await sees(heading('1 person in this list'));
  await fill('Group', 'Work');
  history.back();
  await expect.element(field('Paste names or rows')).toHaveValue('Priya Nair');
  await reopen();
  await tap('Continue');
  await expect.element(field('Group')).toHaveValue('Work');
});

it('starts a screen at its top, also when it follows another at one address', async () => {
  await page.viewport(360, 640);
  await visit('/helper/');
  await fill('Name', 'Meena');
  await fill('Where they met', 'The wedding');
  expect(scrollY).toBeGreaterThan(0);
  await tap('Finish card');
  await expect.element(page.getByRole('heading', { level: 1 })).toBeInViewport();
  expect(scrollY).toBe(0);
});
