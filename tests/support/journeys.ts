/** What a user does, step by step. The video benchmark takes the same steps as the tests. */
import { fileURLToPath } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';

export interface SpokenLine {
  text: string;
  lang: string;
  at: number;
  cut: boolean;
}

export function inPage(name: string): { path: string } {
  return { path: fileURLToPath(new URL(`in-page/${name}.js`, import.meta.url)) };
}

export function button(page: Page | Locator, name: string): Locator {
  const options = { name, exact: true };
  return page.getByRole('button', options).or(page.getByRole('link', options));
}

export const tap = (page: Page | Locator, name: string): Promise<void> =>
  button(page, name).click();
export const heading = (page: Page, name: string): Locator =>
  page.getByRole('heading', { name, exact: true });
export const field = (page: Page | Locator, name: string): Locator =>
  page.getByLabel(name, { exact: true });
export const caption = (page: Page): Locator => page.getByRole('region', { name: 'Caption' });
export const spokenLines = (page: Page): Promise<SpokenLine[]> => page.evaluate('outputs.spoken');
export const spoken = async (page: Page): Promise<string[]> =>
  (await spokenLines(page)).map(({ text }) => text);

/**
 * Waits until the saves that have begun are done. Saving shows nothing, and leaving would cut it
 * short.
 */
export function savesDone(page: Page): Promise<void> {
  return page.evaluate(() => navigator.locks.request('halo-vault', () => undefined));
}

/** Opens a prerendered page, whose controls show before they work, and waits until they do. */
export async function openLive(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
}

/** Turns the tour's pages as far as the promise. */
export async function passWelcome(page: Page): Promise<void> {
  await tap(page, 'Continue');
  await expect(heading(page, 'Three steps')).toBeVisible();
  await tap(page, 'Continue');
}

export async function confirmEarbud(page: Page): Promise<void> {
  await tap(page, 'Play the test');
  await tap(page, 'Yes');
}

/** From a first visit to `path`, through the tour and the earbud check. */
export async function firstRun(page: Page, { path = 'app/' } = {}): Promise<void> {
  await page.goto(path);
  await passWelcome(page);
  await tap(page, 'I understand');
  await expect(heading(page, 'How can Halo help you better?')).toBeVisible();
  await tap(page, 'Skip for now');
  await expect(heading(page, 'Earbud check')).toBeVisible();
  await confirmEarbud(page);
  await expect(heading(page, 'Earbud check').and(page.locator('h1'))).toBeHidden();
  await savesDone(page);
}

/** From People to the step that asks for their yes. */
export async function beginAdding(
  page: Page,
  name: string,
  { note = '', child = false } = {},
): Promise<void> {
  await tap(page, 'Add someone');
  await field(page, 'Name').fill(name);
  await field(page, 'This is a child').setChecked(child);
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill(note);
  await tap(page, 'Continue');
  await expect(field(page, 'How you know them')).toBeHidden();
  await savesDone(page);
}

export async function agreeInPerson(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Hand the phone to/ }).click();
  await page.getByRole('checkbox').last().check();
  await tap(page, 'I agree');
  await tap(page, 'I have my phone back');
}

/** Has the person before the camera pose for the next shot. A video moves by itself. */
type Pose = (shotsTaken: number) => Promise<void>;

/** Takes at least three photos. As a user would, it retakes refused ones. */
export async function takePhotos(page: Page, pose?: Pose): Promise<void> {
  // The tally is away while a photo is checked.
  const taken = async (): Promise<number> =>
    parseInt(await page.getByText(/\d photos? taken/).innerText());
  await expect(async () => {
    await pose?.(await taken());
    await button(page, 'Take photo').click({ timeout: 30_000 });
    expect(await taken()).toBeGreaterThanOrEqual(3);
  }).toPass({ timeout: 60_000, intervals: [0] });
}

interface Description {
  note?: string;
  child?: boolean;
  clothes?: string;
  whereMet?: string;
  pose?: Pose;
}

/** All five steps, from People to "… is added". */
export async function addPerson(
  page: Page,
  name: string,
  description: Description = {},
): Promise<void> {
  await beginAdding(page, name, description);
  await agreeInPerson(page);
  await takePhotos(page, description.pose);
  await tap(page, 'Continue');
  await field(page, 'Clothes').fill(description.clothes ?? '');
  await field(page, 'Where you met').fill(description.whereMet ?? '');
  await tap(page, `Add ${name}`);
  await expect(heading(page, `${name} is added`)).toBeVisible();
}

export function openPerson(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole('listitem').getByRole('link', { name }).click();
}

/** Passes the new people whom a round of Practice shows first, up to its next question. */
export async function meetNewPeople(
  page: Page,
  m = { practice_next: 'Next', practice_show: "I've thought, show me" },
): Promise<void> {
  const [next, question] = [button(page, m.practice_next), button(page, m.practice_show)];
  await expect(next.or(question)).toBeVisible();
  while (await next.isVisible()) {
    await next.click();
    await expect(next.or(question)).toBeVisible();
  }
}
