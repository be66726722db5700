import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Vault } from '$lib/platform/vault/vault.svelte';
import backup from '../fixtures/backup/backup-1.txt?raw';
import exportInHindi from '../fixtures/backup/export-2.json?raw';
import { plant } from '../support/plant';
import { rawDatabase } from '../support/raw-database';
import { person } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  dialog,
  fill,
  goto,
  heading,
  lacks,
  link,
  open,
  pick,
  sees,
  shows,
  tap,
  text,
  tick,
  visit,
} from './support/screen';

const PASSPHRASE = 'café नमस्ते four words';

async function choose(contents) {
  await sees(button('Choose the file'));
  await userEvent.upload(
    document.querySelector('input[type=file]'),
    new File([contents], 'halo.txt'),
  );
}

async function unlock(passphrase = PASSPHRASE) {
  await fill('Passphrase', passphrase);
  await tap('Open the backup');
}

async function tryWrongPassphrase() {
  await open('/app/restore/');
  await choose(`\uFEFF${backup.replaceAll('\n', '\r\n')}`);
  await unlock('not the passphrase');
  await sees(text("That passphrase doesn't open this backup"));
}

async function restore() {
  await tryWrongPassphrase();
  await unlock();
  await tap('Restore 2 people');
  await sees(heading('Restored'));
}

async function restoreAfterWithdrawal() {
  await restore();
  await tap('See your people');
  await link('Sam').click();
  await tap('Withdraw and remove');
  await tap('Withdraw and remove', dialog());
  await sees(heading('People'));
  await goto('/app/restore/');
  await choose(backup);
  await unlock();
  await sees(text('Sam took back their yes'));
}

async function exportedMarkdown() {
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await goto('/app/data/');
  await tap('Export as Markdown');
  await tap('Download the file');
  return (await vi.waitUntil(() => made.mock.lastCall?.[0])).text();
}

it('says that a file is cut short', async () => {
  await open('/app/restore/');
  await choose(backup.slice(0, -200));
  await shows(alert(), 'This file is incomplete');
});

it('needs a new yes from whoever withdrew, and asks about a clash', async () => {
  await restoreAfterWithdrawal();
  await expect.element(button('Restore 0 people')).toBeDisabled();
  await tap('They have said yes again');
  await tap('Record their yes');
  await tick("Use the file's");
  await tap('Restore 2 people');
  await tap('Replace and restore');
  await sees(heading('Restored'));
  expect(await exportedMarkdown()).toContain('Their yes: Had already said yes');
});

it('removes one person with all that is theirs', async () => {
  await restore();
  await goto('/app/data/');
  await pick('Person', 'sam');
  await tap('Remove Sam');
  await tap('Remove Sam', dialog());
  await expect
    .poll(() => document.querySelector('dl').textContent)
    .toMatch(/People\s*1.*Face photos\s*0.*tries\s*0/s);
});

it('brings back the language, and offers the lock again', async () => {
  await open('/app/restore/');
  await choose(exportInHindi);
  await tap('Restore 3 people');
  await sees(button('लॉक फिर लगाएँ'));
});

/** Opens Halo after these slots have gone bad. */
async function openDamaged(slotsOf) {
  await plant([person('Sam'), person('Ana')]);
  const earlier = new Vault();
  await earlier.open();
  await earlier.commit(() => {});
  for (const slot of slotsOf(earlier.records.entries)) await rawDatabase.damage(slot);
  await visit('/app/');
}

async function damagedPerson() {
  await openDamaged(([sam]) => [sam.slot]);
  await shows(alert(), 'Sam: Details and face');
}

it('opens the rest when one record is damaged, and says whose it was', async () => {
  await damagedPerson();
  await sees(link(/Ana/));
  await tap('Go on without them');
  await tap('Go on without them', dialog());
  await sees(link(/Sam/));
  await lacks(alert());
});

it('restores even when nothing else opens', async () => {
  await openDamaged(() => ['manifest', 'spare-manifest']);
  await tap('Restore from a backup');
  await choose(backup);
  await unlock();
  await tap('Restore 2 people');
  await tap('Replace and restore');
  await sees(heading('Restored'));
});

auditStates({
  'a damaged record': damagedPerson,
  'a wrong passphrase': tryWrongPassphrase,
  'choosing who to restore': restoreAfterWithdrawal,
  restored: restore,
});
