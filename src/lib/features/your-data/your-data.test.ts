import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { changePlan } from '$lib/core/people/day-plan';
import { updatePerson } from '$lib/core/people/people';
import { PERSON } from '$lib/core/people/person';
import { EVENT_END } from '$lib/core/settings/event-mode';
import { vault } from '$lib/platform/vault/vault.svelte';
import { openFile } from './backup/backup-file';
import { takeSnapshot } from './backup/contents';
import { firstChoices } from './restore/choices';
import { restore } from './restore/restore';
import { takeInventory } from './inventory';
import { jsonExport, markdownExport } from './exports/readable-export';

useBrowserStorage();
beforeEach(async () => {
  const file = new Blob([readFileSync('tests/fixtures/backup/export-1.json')]);
  const { readable } = await openFile(file);
  await vault.create();
  await vault.commit((edit) => restore(edit, readable.records, firstChoices(readable, edit)));
  const face = { version: 'any', fingerprints: [[0.123456]], takenOn: '2026-03-01' };
  await updatePerson('sam', { face, note: '<b>*hi*</b> [x](y) =1+1' });
});

it('counts everything, kinds with no row of their own included', async () => {
  await vault.commit((edit) => edit.put(EVENT_END, 1));
  const rows = await takeInventory(vault.records);
  expect(Object.fromEntries(rows.map(({ label, count }) => [label(), count]))).toMatchObject({
    People: 2,
    'Sample people': 0,
    'Face photos': 1,
    'Face fingerprints': 1,
    'Practice tries': 1,
    'Wrong-person reports': 1,
    // The end of event mode, Sam's history and this device's name in it.
    'Other records': 3,
  });
});

it('exports JSON that has no fingerprints and imports again', async () => {
  const file = jsonExport(await takeSnapshot());
  expect(await file.text()).not.toContain('0.123456');
  const { records } = (await openFile(file)).readable;
  const sam = vault.records.get(PERSON, 'sam');
  expect(records.get(PERSON, 'sam')).toEqual({ ...sam, face: { ...sam.face, fingerprints: [] } });
  expect(records.get(PHOTOS, 'sam')).toEqual(await vault.load(PHOTOS, 'sam'));
});

it("exports Markdown in which the user's text stays text", async () => {
  const text = await markdownExport(await takeSnapshot()).text();
  expect(text).toContain(String.raw`- How you know them: \<b\>\*hi\*\</b\> \[x\](y) =1+1`);
  expect(text).toContain('## मीरा 🌼\n');
  expect(text).toContain('- Their yes: Said yes on this phone, 1 March 2026');
  expect(text).not.toContain('0.123456');
});

it("puts today's clothes and seat in the Markdown", async () => {
  const layout = { shape: 'table', rows: 2, columns: 2 };
  await updatePerson('sam', { onTodaysList: true });
  await vault.commit((edit) =>
    changePlan(edit, 'sam', { wearing: 'yellow scarf', seat: 0, layout }),
  );
  const text = await markdownExport(await takeSnapshot()).text();
  expect(text).toMatch(
    /- Wearing today: yellow scarf\n.*## The room\n\n- Left side, seat 1: Sam\n/s,
  );
});

it('puts the other names in the Markdown', async () => {
  await updatePerson('sam', { alsoCalled: ['Sammy', 'Samir'] });
  expect(await markdownExport(await takeSnapshot()).text()).toContain('Also called: Sammy, Samir');
});

it('carries taps, dates and earlier looks in the JSON, and words them in the Markdown', async () => {
  const earlierLooks = [{ until: '2020-04-09', cues: { hair: 'grey' }, traits: {} }];
  const looks = { tappedTraits: { aid: 'wheelchair' }, earlierLooks, sawOn: '2026-03-02' };
  await updatePerson('sam', looks);
  const snapshot = await takeSnapshot();
  const { records } = (await openFile(jsonExport(snapshot))).readable;
  const { lookDates } = vault.records.get(PERSON, 'sam');
  expect(lookDates.traits.aid).toBeDefined();
  expect(records.get(PERSON, 'sam')).toMatchObject({ ...looks, lookDates });
  expect(await markdownExport(snapshot).text()).toMatch(
    /- Traits: Wheelchair\n.*- Earlier looks: grey until April 2020\n- You last saw them: 2 March 2026/s,
  );
});
