import { expect, it } from 'vitest';
import { spareClipsOf } from '$lib/core/people/clips/clips';
import { findPerson } from '$lib/core/people/people';
import { vault } from '$lib/platform/vault/vault.svelte';
import { guests, unasked } from '../support/records';
import { auditStates } from './support/audit';
import { heading, lacks, open, sees, tap, text } from './support/screen';

const clip = { type: 'audio/webm', data: 'AAAA', yesOn: '2026-03-02' };

async function openMergedPerson() {
  await open('/app/person/#michael', [
    unasked('Michael', { alsoCalled: ['Mikey', 'माइकल'] }),
    { kind: 'clip', id: 'michael/1a2b/name', bulky: true, value: clip },
  ]);
  await sees(heading('Clips from another entry'));
}

async function openReminder() {
  const value = { at: Date.parse('2026-09-28T12:00'), slots: [] };
  await open('/app/', [...guests(12), { kind: 'last-backup', value }]);
  await sees(text('Changes to 12 people since 28 September 2026.'));
}

it('removes another name, and puts a spare clip to use', async () => {
  await openMergedPerson();
  await tap('Mikey');
  await tap('Remove the name Mikey');
  await expect.poll(() => findPerson('michael').alsoCalled).toEqual(['माइकल']);
  await tap('Use this one');
  await lacks(heading('Clips from another entry'));
  expect(spareClipsOf(vault.records, 'michael')).toEqual([]);
});

auditStates({ 'a merged person': openMergedPerson, 'the backup reminder': openReminder });
