/** Takes the pictures in docs/pictures/ from the build, with the drawn sample people. */
import type { Browser, Page } from '@playwright/test';
import {
  button,
  caption,
  field,
  firstRun,
  heading,
  inPage,
  meetNewPeople,
  openPerson,
  tap,
} from '../tests/support/journeys';
import { visitBuild } from './site/visit';

const PHONE = { width: 390, height: 844 };
const GAP = 32;
const SHEET = `
  body { margin: 0; padding: ${GAP}px; display: flex; gap: ${GAP}px; background: #d8cfbb }
  img { width: ${PHONE.width}px; border-radius: 28px }
`;

const shoot = (page: Page): Promise<Buffer> => page.screenshot({ animations: 'disabled' });

async function saveSideBySide(browser: Browser, name: string, shots: Buffer[]): Promise<void> {
  const viewport = {
    width: shots.length * (PHONE.width + GAP) + GAP,
    height: PHONE.height + 2 * GAP,
  };
  const sheet = await browser.newPage({ viewport });
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await sheet.setContent(`<style>${SHEET}</style>${images.join('')}`);
  await sheet.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 75 });
}

async function whisper(page: Page): Promise<Buffer[]> {
  const shots = [];
  await tap(page, 'Use the demo camera');
  for (const text of ['Could be Asha', 'Asha, your neighbour', 'No match']) {
    await caption(page).getByText(text).waitFor();
    shots.push(await shoot(page));
  }
  await tap(page, 'Leave Whisper mode');
  return shots;
}

async function practice(page: Page): Promise<Buffer[]> {
  await tap(page, 'Today');
  await tap(page, 'Pick who you will see');
  for (const name of ['Asha', 'Raj']) await field(page, name).check();
  await tap(page, 'Done');
  await button(page, 'Play in order').waitFor();
  const today = await shoot(page);

  await tap(page, 'Practice');
  await tap(page, 'Start practising');
  await meetNewPeople(page);
  await field(page, 'Type their name').waitFor();
  const card = await shoot(page);

  await tap(page, 'People');
  await openPerson(page, 'Asha');
  await tap(page, 'Type a note');
  await field(page, 'Your note').fill('Her daughter starts college in Pune in June.');
  await tap(page, 'Save');
  await button(page, 'Show answer').waitFor();
  return [today, card, await shoot(page)];
}

async function adding(page: Page): Promise<Buffer[]> {
  await page.goto('app/add/');
  await field(page, 'Name').fill('Asha');
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill('my neighbour');
  await tap(page, 'What Halo will say');
  const note = await shoot(page);

  await tap(page, 'Continue');
  await heading(page, 'Their yes').waitFor();
  const ways = await shoot(page);

  await tap(page, 'Hand the phone to Asha');
  await page.getByRole('checkbox').last().check();
  return [note, ways, await shoot(page)];
}

await visitBuild(async (browser, baseURL) => {
  const page = await browser.newPage({ baseURL, viewport: PHONE, serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  await page.addInitScript(inPage('outputs'));
  await firstRun(page);
  await tap(page, 'Try with sample people');
  await page.getByRole('listitem').getByRole('link', { name: 'Mei' }).waitFor();
  const people = await shoot(page);

  const states = await whisper(page);
  await saveSideBySide(browser, 'overview', [people, ...states.slice(1)]);
  await saveSideBySide(browser, 'whisper', states);
  await saveSideBySide(browser, 'practice', await practice(page));
  await saveSideBySide(browser, 'adding', await adding(page));
});
