import { readFileSync } from 'node:fs';
import { serveSite } from '../../scripts/site/serve-build';
import { button, heading, openPerson, tap } from '../support/journeys';
import { expect, storesInUse, test } from '../support/phone';
import { samples } from '../support/records';
import { seed } from '../support/seed';

const FOLDER = 'build';
const textOf = (path) => readFileSync(`${FOLDER}${path}`, 'utf8');
const isSpeechFile = (path) => /^\/speech\/(?!manifest\.json)/.test(path);
/** Words that only the ONNX runtime and the tokenizer have. */
const SPEECH_CODE = /onnxruntime|vocabById/;

let host;
test.beforeEach(async () => (host = await serveSite(FOLDER)));
test.afterEach(() => host.stop());

test(
  'speech is fetched only when asked for, outlives an update, and goes with a wipe',
  { tag: '@full' },
  async ({ anotherPhone }) => {
    const parts = JSON.parse(textOf('/speech/manifest.json')).files.flatMap((file) => file.parts);
    const paths = parts.map(({ path }) => `/speech/${path}`);
    const speechCodeServed = () =>
      host.requests.filter((path) => path.endsWith('.js') && SPEECH_CODE.test(textOf(path)));
    const page = await anotherPhone({ baseURL: host.url, serviceWorkers: 'allow' });

    await test.step('the whole offline copy has none of it', async () => {
      await seed(page, samples());
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(host.requests.filter((path) => isSpeechFile(path) || path.includes('/ort-'))).toEqual(
        [],
      );
      expect(speechCodeServed()).toEqual([]);
    });

    await test.step('asking fetches each file once', async () => {
      await openPerson(page, 'Asha');
      await tap(page, 'Record');
      await page.getByRole('button', { name: /^Download the speech model/ }).click();
      await expect(button(page, 'Start recording')).toBeVisible({ timeout: 60_000 });
      expect(host.requests.filter(isSpeechFile).sort()).toEqual(paths.toSorted());
      expect(speechCodeServed()).toHaveLength(1);
    });

    await test.step('an update fetches only what the phone lacks', async () => {
      const lacking = paths.at(-1);
      await page.evaluate(
        async (path) => (await caches.open('halo / speech')).delete(path),
        lacking,
      );
      const newWorker = textOf('/service-worker.js').replace(/"version":"\w+"/, '"version":"next"');
      host.requests = [];
      host.intercept = ({ url }, response) =>
        url === '/service-worker.js' &&
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(newWorker);
      await page.goto('app/');
      await expect(button(page, 'Reload')).toBeVisible({ timeout: 60_000 });
      await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
      await expect(heading(page, 'People')).toBeVisible();
      expect(host.requests.filter(isSpeechFile)).toEqual([lacking]);
    });

    await test.step('it is all there with the server stopped, until a wipe', async () => {
      host.stop();
      const sizes = await page.evaluate(
        (all) => Promise.all(all.map(async (path) => (await (await fetch(path)).blob()).size)),
        paths,
      );
      expect(sizes).toEqual(parts.map(({ bytes }) => bytes));
      await tap(page, 'Settings');
      await tap(page, 'Your data');
      await tap(page, 'Wipe now');
      await tap(page, 'Delete everything');
      await expect(heading(page, 'Everything is deleted')).toBeVisible();
      expect(await storesInUse(page)).toEqual([]);
    });
  },
);
