/** Opening a screen, and what a user does on it. */
import { expect, vi } from 'vitest';
import { cleanup, render } from 'vitest-browser-svelte';
import { page, userEvent } from 'vitest/browser';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { m } from '$lib/paraglide/messages';
import { vault } from '$lib/platform/vault/vault.svelte';
import { plant } from '../../support/plant';
import { goto } from '../stand-ins/router.svelte';
import Routes from '../stand-ins/Routes.svelte';

/** With no vault, as on a first visit. */
export async function visit(route) {
  await vault.open();
  await goto(route);
  await render(Routes);
}

/** With these records stored, and the earbud check answered. */
export async function open(route, records = [], { heard = true } = {}) {
  await plant(records);
  await earbud.answer(heard);
  await visit(route);
}

/** Mounts the screen afresh, so that it keeps only what was stored. */
export async function reopen() {
  await savesDone();
  cleanup();
  await render(Routes);
}

export { goto };
export const savesDone = () => navigator.locks.request('halo-vault', () => {});
export const setClock = (time) => vi.setSystemTime(time);

export function button(name, scope = page) {
  const options = { name, exact: true };
  return scope.getByRole('button', options).or(scope.getByRole('link', options));
}

export const link = (name) => page.getByRole('main').getByRole('link', { name }).first();
export const heading = (name) => page.getByRole('heading', { name, exact: true });
export const field = (name) => page.getByLabelText(name, { exact: true });
export const text = (words) => page.getByText(words);
export const region = (name) => page.getByRole('region', { name });
export const rows = () => page.getByRole('main').getByRole('listitem');
export const dialog = () => page.getByRole('dialog');
export const alert = () => page.getByRole('alert');
export const caption = () => region('Caption');

export async function chooseFiles(...files) {
  const input = await vi.waitUntil(
    () => document.querySelector('input[type=file]:enabled'),
    10_000,
  );
  await userEvent.upload(input, files);
}

export const tap = (name, scope) => button(name, scope).click();
export const fill = (name, value) => field(name).fill(value);
export const tick = (name) => field(name).click();
export const pick = (name, option) => field(name).selectOptions(option);
export const press = (key) => userEvent.keyboard(`{${key}}`);

export const sees = (locator) => expect.element(locator).toBeVisible();
export const lacks = (locator) =>
  expect.poll(() => locator.elements().filter((one) => one.checkVisibility())).toEqual([]);
export const shows = (locator, words) => expect.element(locator).toHaveTextContent(words);

/** The whole text of each element that a locator finds. */
export const textsOf = (locator) =>
  locator.elements().map((one) => one.textContent.replace(/\s+/g, ' ').trim());
export const reads = (locator, ...texts) => expect.poll(() => textsOf(locator)).toEqual(texts);

export const spokenLines = () => window.outputs.spoken;
export const spoken = () => spokenLines().map((line) => line.text);
export const buzzes = () => window.outputs.buzzes;

/**
 * Waits for the preview to show this many new frames: time enough for something to have happened.
 */
export async function framesPass(count) {
  const video = await vi.waitUntil(() => document.querySelector('video'));
  while (count-- > 0) await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
}

/** Two taps on one spot, which is this share of the way across the control. */
export async function doubleTap(locator, across = 0.5) {
  document.adoptedStyleSheets = [];
  await sees(locator);
  await expect.poll(() => document.documentElement.className).not.toContain('just-tapped');
  const { width, height } = locator.element().getBoundingClientRect();
  await locator.dblClick({ position: { x: width * across, y: height / 2 }, delay: 90 });
}

export async function confirmEarbud() {
  await tap('Play the test');
  await tap('Yes');
}

/** The rows of the screen's lists that nothing covers, from top to bottom. */
export const rowsInView = () =>
  [...document.querySelectorAll('main li')].filter((row) => {
    const { top, bottom, left, right } = row.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      [left + 80, right - 80].every((x) => row.contains(document.elementFromPoint(x, y))),
    );
  });

/** Passes the new people whom a round of Practice shows first, up to its next question. */
export async function meetNewPeople(locale = 'en') {
  const [next, question] = [m.practice_next, m.practice_show].map((one) =>
    button(one({}, { locale })),
  );
  await sees(next.or(question));
  while (next.query()) {
    await next.click();
    await sees(next.or(question));
  }
}
