/** The journeys that lean most on an engine's own storage, files, crypto and workers. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { lockWithNode } from '../support/backup-file';
import { person } from '../support/records';
import { workbook } from '../support/workbook';
import { inEachEngine } from './user';

const PASSPHRASE = 'four words make one';

inEachEngine(
  'a backup restores on a first run, and is there after a reload',
  async ({ open, choose, type, tap, sees }) => {
    await open('app/restore/');
    const contents = JSON.parse(readFileSync('tests/fixtures/backup/export-1.json', 'utf8'));
    await choose('backup.txt', lockWithNode(contents, PASSPHRASE));
    await type('Passphrase', PASSPHRASE);
    await tap('Open the backup');
    await sees('मीरा');
    await tap('Restore 2 people');
    await tap('I understand');
    await tap('Skip for now');
    await tap('Play the test');
    await tap('Yes');
    await tap('See your people');
    await sees('Sam');

    await open('app/');
    await sees('Sam');
    await sees('मीरा');
  },
);

inEachEngine(
  'with the server stopped, Halo opens, reads a workbook, and finds by its thesaurus',
  async ({ seed, open, choose, type, tap, sees }, site) => {
    await seed(person('Sam', { note: 'keeps a pug' }));
    await open('app/settings/offline/');
    await sees('opens with no connection');
    site.stop();

    await open('app/list/');
    const rows = [['Name'], ['Priya Nair'], ['રમીલા પટેલ']];
    await choose('staff.xlsx', workbook({ name: 'Staff', rows }));
    await tap('Add 2 people');
    await sees('2 people added');

    await open('app/');
    await sees('રમીલા પટેલ');
    await type('Find by what you noticed', 'dog');
    await sees('1 person found');
    await sees('keeps a pug');
  },
);

inEachEngine(
  'the lock hides everybody after a reload, and opens only to its passcode',
  async ({ seed, open, run, type, tap, sees }) => {
    await seed(person('Asha'));
    await open('app/settings/lock/');
    await type('New passcode', 'cafe 42');
    await type('Type it again', 'cafe 42');
    await tap('Set the passcode');
    await sees('The lock is on.');

    await open('app/');
    await sees('Halo is locked');
    await type('Passcode', 'cafe 24');
    await tap('Unlock');
    await sees("That isn't the passcode.");
    expect(await run('return document.body.innerHTML')).not.toContain('Asha');

    await open('app/');
    await type('Passcode', 'cafe 42');
    await tap('Unlock');
    await sees('Asha');
  },
);

inEachEngine(
  'a page that was left in the middle of a read holds up no later save',
  async ({ seed, open, run, type, tap, sees }) => {
    await seed(person('Asha'));
    for (const name of ['Ben', 'Cho', 'Dev']) {
      await open('app/');
      await sees('Asha');
      // Word of another tab's change makes the page read.
      await run(() => {
        const tabs = new BroadcastChannel('halo-vault');
        setInterval(() => tabs.postMessage('changed'), 1);
      });
      await open('app/add/');
      await type('Name', name);
      await tap('Save without a face');
      await sees(`${name} is added`);
    }
  },
);
