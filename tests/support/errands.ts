/** Short errands that several tests run, in any language. `m` is that language's messages. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { field, meetNewPeople, tap } from './journeys';

/** From a practice card to its next date. */
export async function missOneCard(page, m) {
  await meetNewPeople(page, m);
  await field(page, m.practice_type).fill('Nobody');
  await page.keyboard.press('Enter');
  await tap(page, m.practice_missed);
  await expect(page.getByRole('status').filter({ hasText: /20\d\d/ })).toBeVisible();
}

/** From any tab to the text of a downloaded backup. */
export async function downloadBackup(page, m, passphrase) {
  await tap(page, m.tab_settings);
  await tap(page, m.backups_title);
  await tap(page, m.backup_make);
  await field(page, m.passphrase).fill(passphrase);
  await field(page, m.passphrase_again).fill(passphrase);
  await tap(page, m.backup_lock);
  return downloaded(page, m.backup_download);
}

export async function downloaded(page, label = 'Download the file') {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, label)]);
  return readFileSync(await file.path(), 'utf8');
}

/** Picks a file with these contents. Halo goes by the contents, whatever the name and type. */
export function chooseFile(page, contents, { name = 'halo.txt', mimeType = 'text/plain' } = {}) {
  const file = { name, mimeType, buffer: Buffer.from(contents) };
  return page.locator('input[type=file]').setInputFiles(file);
}
