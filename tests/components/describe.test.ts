import { expect, it, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { lock } from '$lib/core/lock/lock.svelte';
import { findPerson, removePerson } from '$lib/core/people/people';
import { notesIn } from '$lib/features/notes/note';
import { questionsIn } from '$lib/features/notes/questions';
import { lastTalkWith } from '$lib/features/notes/recall/last-talk';
import { vault } from '$lib/platform/vault/vault.svelte';
import { unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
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
  reads,
  reopen,
  savesDone,
  sees,
  shows,
  tap,
  text,
} from './support/screen';

const ROUTE = '/app/describe/#group=Year%207';
const WORDS = 'Anything else you notice';

const pupil = (name, more) => unasked(name, { groups: ['Year 7'], ...more });
/** Bela alone has been described, and Zed is in another class. */
const pupils = () => [
  pupil('Anil', { note: 'your pupil' }),
  pupil('Bela', { clothes: 'red jumper' }),
  pupil('Chen'),
  pupil('Dev'),
  unasked('Zed', { onTodaysList: true }),
];

const pressed = () => page.getByRole('button', { pressed: true });
const picture = () => page.getByAltText('Your picture of the group');
const notesOf = (id) => notesIn(vault.records, id).map(({ note }) => note.text);

async function classSheet() {
  const canvas = new OffscreenCanvas(1200, 800);
  canvas.getContext('2d').fillRect(100, 100, 300, 300);
  return new File([await canvas.convertToBlob()], 'class.png', { type: 'image/png' });
}

it('gives its chips one stop of the Tab key, and the arrows move among them', async () => {
  await open(ROUTE, pupils());
  await tap('Man');
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowLeft}{Enter}');
  await reads(pressed(), 'Woman');
  await userEvent.tab();
  expect(document.activeElement.closest('[role=toolbar]')).toBeNull();
  await userEvent.tab({ shift: true });
  await expect.element(button('Woman')).toHaveFocus();
});

it('shows that Next has gone on to a namesake, and keeps the number while they are described', async () => {
  await open(ROUTE, [pupil('Dev', { id: 'a' }), pupil('Dev', { id: 'b' })]);
  await tap('Tall');
  await savesDone();
  await sees(text('Year 7 · 1'));
  await tap('Next');
  await lacks(text('Year 7 · 1'));
});

it('takes four taps for three traits, begins with the undescribed, and ends at Practice', async () => {
  await open(ROUTE, pupils());
  await sees(heading('Anil'));
  // These taps come faster than the vault stores them.
  for (const chip of ['Man', 'Curly hair', 'Glasses']) {
    button(chip).element().click();
    await Promise.resolve();
  }
  await tap('Next');
  await sees(heading('Chen'));
  await lacks(pressed());
  await expect
    .poll(() => findPerson('anil').tappedTraits)
    .toEqual({ who: 'man', hairForm: 'curly', glasses: 'glasses' });

  await tap('The one before');
  await reads(pressed(), 'Man', 'Curly', 'Glasses');
  for (const name of ['Chen', 'Dev', 'Bela']) {
    await tap('Next');
    await sees(heading(name));
  }
  await tap('Finish');
  await sees(heading('2 of 4 described'));
  await expect
    .element(button('Practise these'))
    .toHaveAttribute('href', '/app/practice/#group=Year%207');
  await tap('Describe the rest');
  await sees(heading('Chen'));
});

it('goes on where it stopped in each group, whoever has been described or removed', async () => {
  await open(ROUTE, pupils());
  await tap('Tall');
  await reopen();
  await sees(heading('Anil'));

  await tap('1 of 4');
  await dialog().getByRole('button', { name: 'Dev' }).click();
  await goto('/app/describe/#today');
  await sees(heading('Zed'));
  await savesDone();
  await goto(ROUTE);
  await sees(heading('Dev'));
  await sees(button('3 of 4'));

  await removePerson('dev');
  await sees(heading('Bela'));
  await goto('/app/describe/#group=Nobody');
  await sees(text('There is nobody here to describe.'));
});

it('goes through everybody when it is opened from "What can Halo do?"', async () => {
  await open('/app/guide/', pupils());
  await page.getByRole('link', { name: /^Describe them/ }).click();
  await sees(button('1 of 5'));
});

it('files each clause whole, where the user says, and none into the line', async () => {
  await open(ROUTE, pupils());
  await fill(WORDS, 'green cardigan, curly hair, my best reader, a lisp');
  await reads(pressed(), 'Curly');
  await pick('Where “a lisp” goes', 'Voice');
  await tap('Next');
  await expect.poll(() => notesOf('anil')).toEqual(['my best reader']);
  expect(findPerson('anil')).toMatchObject({
    cues: { clothes: 'green cardigan', hair: 'curly hair', voice: 'a lisp' },
    note: 'your pupil',
    line: { text: 'Anil, your pupil.' },
  });

  await savesDone();
  await tap('The one before');
  await expect.element(field(WORDS)).toHaveValue('');
  await fill('Clothes', 'blue cardigan');
  await fill(WORDS, 'yellow boots');
  await goto('/app/');
  await expect.poll(() => findPerson('anil').cues.clothes).toBe('blue cardigan, yellow boots');
});

it('makes no question and no last talk of words that fit no cue', async () => {
  await open(ROUTE, pupils());
  await fill(WORDS, 'sits at the front');
  await tap('Next');
  await expect.poll(() => notesOf('anil')).toEqual(['sits at the front']);
  expect(questionsIn(vault.records, 'anil')).toEqual([]);
  expect(lastTalkWith(vault.records, 'anil')).toBeUndefined();
});

it('keeps words for which a cue has no room as a note, and holds back a cue that is too long', async () => {
  const clothes = 'a long purple coat with silver buttons and a very wide collar of green velvet';
  await open(ROUTE, [pupil('Anil', { clothes }), pupil('Bela', { clothes })]);
  await fill(WORDS, 'yellow boots');
  await expect.element(field('Where “yellow boots” goes')).toHaveValue('notes');
  await fill('Clothes', `${clothes} and lace`);
  await tap('Next');
  await expect.element(field('Clothes')).toHaveFocus();
  await reopen();
  await expect.element(field('Clothes')).toHaveValue(`${clothes} and lace`);

  await fill('Clothes', clothes);
  await tap('Next');
  await expect.poll(() => notesOf('anil')).toEqual(['yellow boots']);
  expect(findPerson('anil').cues.clothes).toBe(clothes);
});

it('keeps the picture and its zoom from name to name, and lets go of it on the lock', async () => {
  await open('/app/settings/lock/', pupils());
  await fill('New passcode', 'café 42');
  await fill('Type it again', 'café 42');
  await tap('Set the passcode');
  await sees(text('The lock is on.'));
  await goto(ROUTE);
  await chooseFiles(await classSheet());
  await sees(picture());
  const { src, width } = picture().element();
  await tap('Zoom in');
  await tap('Next');
  await sees(heading('Chen'));
  expect(picture().element().width).toBeCloseTo(2 * width, -1);

  const revoke = vi.spyOn(URL, 'revokeObjectURL');
  lock.lockEverywhere();
  await sees(heading('Halo is locked'));
  expect(revoke).toHaveBeenCalledWith(src);
});

it('says why a file is no use as a picture', async () => {
  await open(ROUTE, pupils());
  await chooseFiles(new File(['Anil, Bela'], 'class.png', { type: 'image/png' }));
  await shows(alert(), "That file isn't a picture");
  vi.spyOn(Blob.prototype, 'size', 'get').mockReturnValue(61e6);
  const clipboardData = new DataTransfer();
  clipboardData.items.add(await classSheet());
  dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  await shows(alert(), 'That file is over 60 MB.');
});

it('describes just those of a list that was added with no group', async () => {
  await open('/app/list/', pupils());
  await fill('Paste names or rows', 'Maya Shah\nOmar Khan');
  await tap('Continue');
  await tap('Add 2 people');
  await tap('Describe them');
  await sees(heading('Maya Shah'));
  await sees(button('1 of 2'));
});

auditStates({
  async 'describing from a picture'() {
    await open(ROUTE, pupils());
    await chooseFiles(await classSheet());
    await fill(WORDS, 'red curly hair, my best reader');
    await sees(picture());
  },
});
