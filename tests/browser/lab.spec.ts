import { readFileSync } from 'node:fs';
import { audit } from '../support/audit';
import { button, field, openLive, tap } from '../support/journeys';
import { expect, framesPass, storesInUse, test } from '../support/phone';

const FIXTURE = 'tests/fixtures/lab/recording-1.json';

test(
  'the lab measures, records, replays and checks the phone, and stores nothing',
  { tag: '@full' },
  async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openLive(page, 'lab/');
    const live = page.getByRole('region', { name: 'Live' });
    const replay = page.getByRole('region', { name: 'Replay' });
    const open = (files) => replay.locator('input[type=file]').setInputFiles(files);

    await tap(page, 'Use the demo camera');
    await expect(live.getByRole('heading', { name: /· (Asha|Raj|Mei)/ })).toBeVisible({
      timeout: 60_000,
    });
    await expect(live).toContainText('WASM');
    await tap(page, 'Record');
    await tap(page, 'Start recording');
    await field(page, 'Label for the next mark').fill('<b>waves</b>');
    await tap(page, 'Mark this moment');
    await framesPass(page, 18);
    await tap(page, 'Stop the camera');
    await expect(replay).toContainText('Marked: <b>waves</b>');
    expect(await page.evaluate('camera.requests')).toEqual([]);

    const saving = page.waitForEvent('download');
    await tap(page, 'Save the recording');
    const { events } = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
    expect(events.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['read', 'mark']));

    await open(FIXTURE);
    await expect(replay).toContainText('is named: Asha');
    await open({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
    await expect(replay.getByRole('alert')).toHaveText("That file isn't a recording from the lab.");
    await field(page, 'Moment').fill('3000');
    await expect(replay.getByText('Talking', { exact: true })).toHaveCount(1);
    await expect(replay.getByText('Quiet', { exact: true })).toHaveCount(1);

    await tap(page, 'Check this phone');
    await expect(button(page, 'Start the camera')).toBeEnabled({ timeout: 30_000 });
    await tap(page, 'Copy');
    const report = await page.evaluate(() => navigator.clipboard.readText());
    for (const line of [/Camera: fine.*640 × 480/, /Speed: .* ms on WASM/, /Wake lock: /])
      expect(report).toMatch(line);
    for (const name of ['Voices', 'Buzz', 'Storage']) expect(report).toContain(`${name}: fine`);
    expect(await page.evaluate('camera.tracks.map((track) => track.readyState)')).toEqual([
      'ended',
    ]);
    expect(await storesInUse(page)).toEqual([]);

    await audit(page, 'lab in use');
  },
);
