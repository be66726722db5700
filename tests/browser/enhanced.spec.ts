import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { audit } from '../support/audit';
import {
  beginAdding,
  button,
  caption,
  openPerson,
  savesDone,
  spoken,
  tap,
} from '../support/journeys';
import { FAILURES, mockProvider, silentMp3 } from '../support/mock-provider';
import { expect, face, show, test } from '../support/phone';
import { person } from '../support/records';
import { drawnPerson, seed } from '../support/seed';

const LINE = 'Sam, your neighbour.';
const HINDI_LINE = 'सैम, आपके पड़ोसी।';
const entries = (page) => page.getByRole('region', { name: 'Ledger' }).getByRole('listitem');
const played = (page) => page.evaluate(() => window.played);

/** The real server, started with `--relay`. */
const relayTest = test.extend({
  withProvider: [true, { option: true }],
  provider: async ({ withProvider }, use) => {
    const provider = withProvider ? await mockProvider() : null;
    await use(provider);
    provider?.close();
  },
  baseURL: async ({ provider }, use, testInfo) => {
    const env = {
      PATH: process.env.PATH,
      BUILD_DIR: process.env.BUILD_DIR,
      PORT: '0',
      RELAY_USAGE_FILE: testInfo.outputPath('usage.json'),
      ...provider?.environment,
    };
    const server = spawn(process.execPath, ['--import', 'tsx', 'server/main.ts', '--relay'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [greeting] = await once(server.stdout, 'data');
    await use(String(greeting).match(/http\S+/)[0]);
    server.kill();
  },
});

/** Notes how each recording ends. They really play. */
function watchRecordings() {
  const { play } = HTMLMediaElement.prototype;
  window.played = [];
  HTMLAudioElement.prototype.play = async function () {
    await play.call(this);
    if (this.loop) return;
    window.player = this;
    const index = window.played.push('playing') - 1;
    const note = () => (window.played[index] = this.ended ? 'ended' : 'cut');
    this.addEventListener('pause', note, { once: true });
  };
}

test.beforeEach(({ page }) => page.addInitScript(watchRecordings));

async function turnOn(page) {
  await page.goto('app/settings/enhanced/');
  await tap(page, 'See what would leave');
  await tap(page, 'Turn on Enhanced mode');
  await expect(button(page, 'Turn off Enhanced mode')).toBeVisible();
}

async function ask(page, action, text) {
  await tap(page, action);
  await expect(page.getByRole('dialog')).toContainText(`“${text}”`);
  await tap(page, 'Send');
}

relayTest(
  'a line is written, translated and voiced, and all of it stands in the ledger',
  { tag: '@full' },
  async ({ page, context, provider }) => {
    await seed(page, await drawnPerson(page, 'Sam', 'raj', { note: 'your neighbour' }));
    await turnOn(page);
    await expect(page.getByText('It passes your text to 127.0.0.1.')).toBeVisible();
    await page.getByRole('switch', { name: 'Cloud writer' }).click();
    await audit(page, 'enhanced on');
    await tap(page, 'People');
    await openPerson(page, 'Sam');

    await test.step('a no sends nothing, and a failure says why', async () => {
      await tap(page, 'Get a natural voice');
      await tap(page, 'Cancel');
      provider.failure = FAILURES.quota;
      await ask(page, 'Get a natural voice', LINE);
      await expect(page.getByRole('alert')).toContainText('used up its allowance');
      expect(provider.calls).toHaveLength(1);
      provider.failure = undefined;
    });

    await test.step('the voice plays offline in Whisper mode, and another face cuts it', async () => {
      provider.audio = silentMp3(30);
      await ask(page, 'Get a natural voice', LINE);
      await expect(button(page, 'Delete this voice')).toBeVisible();
      await show(page, []);
      await tap(page, 'Whisper');
      await expect(caption(page)).toHaveText('No face in view');
      await context.setOffline(true);
      await show(page, [face('raj')]);
      await expect.poll(() => played(page)).toEqual(['playing']);
      await show(page, [face('unknown')]);
      // Well before the time limit of a line would cut it too.
      await expect(caption(page)).toHaveText('No match');
      expect(await page.evaluate(() => window.player.paused)).toBe(true);
      expect(await spoken(page)).toEqual([]);
      await context.setOffline(false);
      await page.goBack();
    });

    await test.step('a suggestion changes the line only when taken, and the old voice goes', async () => {
      await tap(page, 'Edit details');
      provider.line = '<b>Sam</b> from next door.';
      await ask(page, 'Ask the cloud writer', 'Sam: your neighbour');
      await expect(page.getByText(provider.line)).toBeVisible();
      provider.line = HINDI_LINE;
      await ask(page, 'Translate into हिन्दी', LINE);
      await expect(page.getByText(HINDI_LINE)).toBeVisible();
      await audit(page, 'enhanced suggestion');
      await tap(page, 'Use this line');
      await tap(page, 'Save');
      await expect(button(page, 'Get a natural voice')).toBeVisible();
      await tap(page, 'Hear it');
      await expect.poll(() => spoken(page)).toEqual([HINDI_LINE]);
    });

    await test.step('the ledger holds it all, and the text about a draft goes with the draft', async () => {
      await page.goto('app/');
      await beginAdding(page, 'Kim', { note: 'your dentist' });
      await page.goBack();
      await tap(page, 'What Halo will say');
      await ask(page, 'Ask the cloud writer', 'Kim: your dentist');
      await expect(button(page, 'Use this line')).toBeVisible();
      await savesDone(page);
      const draft = page.url();
      await page.goto('app/privacy/');
      await expect(entries(page)).toContainText([
        'Kim: your dentist',
        LINE,
        'Sam: your neighbour',
        LINE,
        LINE,
        'Relay check',
      ]);
      expect(provider.calls).toHaveLength(5);
      await audit(page, 'ledger');

      await page.goto(draft);
      await tap(page, 'Continue');
      await tap(page, 'Hand the phone to Kim');
      await tap(page, 'No');
      await tap(page, 'I have my phone back');
      await expect(button(page, 'I have my phone back')).toBeHidden();
      await savesDone(page);
      await page.goto('app/privacy/');
      await expect(entries(page)).toHaveCount(6);
      await expect(page.getByText('Kim')).toBeHidden();
    });
  },
);

relayTest.describe('with no provider', () => {
  relayTest.use({ withProvider: false });
  relayTest.skip(
    Boolean(spawnSync('espeak-ng', ['--version']).error) && !process.env.CI,
    'espeak-ng is not installed',
  );

  relayTest("espeak-ng's voice plays to its end, also once the mode is off", async ({ page }) => {
    await seed(page, [person('Sam', { note: 'your neighbour' })]);
    await turnOn(page);
    await expect(page.getByText('with no provider')).toBeVisible();
    await tap(page, 'People');
    await openPerson(page, 'Sam');
    await ask(page, 'Get a natural voice', LINE);
    await expect(button(page, 'Delete this voice')).toBeVisible();

    await page.goto('app/settings/enhanced/');
    await tap(page, 'Turn off Enhanced mode');
    await tap(page, 'People');
    await openPerson(page, 'Sam');
    await tap(page, 'Hear it');
    await expect.poll(() => played(page)).toEqual(['ended']);
    await tap(page, 'Delete this voice');
    await tap(page.getByRole('dialog'), 'Delete this voice');
    await expect(button(page, 'Delete this voice')).toHaveCount(0);
    for (const name of ['Edit details', 'What Halo will say', 'Hear it']) await tap(page, name);
    await expect.poll(() => spoken(page)).toEqual([LINE]);
  });
});

test('on the flat site Halo says that there is no relay', async ({ page }) => {
  await seed(page, [person('Sam', { note: 'your neighbour' })]);
  await turnOn(page);
  await expect(page.getByRole('alert')).toContainText('This site has no relay');
});
