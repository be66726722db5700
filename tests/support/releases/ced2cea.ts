/** What a user did with the release ced2cea, in its own words. */
import { expect } from '@playwright/test';
import {
  button,
  field,
  openPerson,
  sees,
  setPasscode,
  show,
  tap,
  visit,
  waitUntilKeptOffline,
} from './steps';

async function passTour(page) {
  await page.goto('app/');
  await tap(page, 'Continue');
  await expect(page.getByRole('heading', { name: 'Three steps', exact: true })).toBeVisible();
  await tap(page, 'Continue', 'I understand', 'Skip for now', 'Yes');
}

async function beginAdding(page, name, note) {
  await tap(page, 'Add someone');
  await field(page, 'Name').fill(name);
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill(note);
  await tap(page, 'Continue');
}

async function addSam(page) {
  await show(page, 'sam');
  await beginAdding(page, 'Sam', 'my neighbour');
  await tap(page, 'They already said yes', 'Record their yes', 'Continue');
  for (const count of [1, 2, 3]) {
    await button(page, 'Take photo').click({ timeout: 60_000 });
    await sees(page, new RegExp(`${count} photos? taken`));
  }
  await tap(page, 'Continue');
  await field(page, 'Clothes').fill('green parka');
  await tap(page, 'Add Sam', 'Back to People');
}

/** Gives the sentence about the next due date, and the link of a request that is still out. */
export async function makeProfile(page) {
  await passTour(page);
  await addSam(page);

  await tap(page, 'Practice', 'Start practising', "I've thought, show me", 'I knew it', 'Continue');
  const nextDue = await page.getByText('The next is due on').innerText();

  await tap(page, 'People');
  await openPerson(page, 'Sam');
  await tap(page, 'Type a note');
  await field(page, 'Your note').fill('Sam has a dog called Biscuit.');
  await tap(page, 'Save', 'People');

  await beginAdding(page, 'मीरा', 'मेरी पड़ोसन');
  await tap(page, 'Ask by link or QR code', 'Copy');
  await sees(page, 'Copied, and ready to paste.');
  const request = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);

  await visit(page, 'app/settings/voice/');
  await field(page, 'Speed').fill('0.7');
  await visit(page, 'app/settings/display/');
  await field(page, 'Bigger text').check();
  await waitUntilKeptOffline(page);
  await setPasscode(page);
  return { nextDue, request };
}

/** Takes the offer that the release makes once it has fetched its successor. */
export async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
}
