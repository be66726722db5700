/**
 * The steps that drive a released build. This folder is frozen with its releases: it imports none
 * of today's code, messages or test helpers, and never follows a change to the app.
 */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const PASSCODE = 'café 42';
export const DEVICES = { path: 'tests/support/releases/devices.js' };

/** A drawn face, as a data URL. */
export function drawing(name) {
  const svg = readFileSync(`tests/fixtures/releases/${name}.svg`, 'base64');
  return `data:image/svg+xml;base64,${svg}`;
}

export function button(page, name) {
  const options = { name, exact: true };
  return page.getByRole('button', options).or(page.getByRole('link', options));
}

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const show = (page, name) => page.evaluate((url) => window.showToCamera(url), drawing(name));

export function sees(page, text) {
  return expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });
}

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function openPerson(page, name) {
  return page.getByRole('listitem').getByRole('link', { name }).click();
}

/** Waits until the saves that have begun are done. */
export function savesDone(page) {
  return page.evaluate(() => navigator.locks.request('halo-vault', () => undefined));
}

/** Loads a screen, without cutting a save short. */
export async function visit(page, path) {
  await savesDone(page);
  await page.goto(path);
}

export async function waitUntilKeptOffline(page) {
  await visit(page, 'app/settings/offline/');
  await sees(page, 'Whisper mode works offline too');
  await sees(page, 'opens with no connection');
}

export async function setPasscode(page) {
  await visit(page, 'app/settings/lock/');
  await field(page, 'New passcode').fill(PASSCODE);
  await field(page, 'Type it again').fill(PASSCODE);
  await tap(page, 'Set the passcode');
  await sees(page, 'The lock is on.');
}

export async function unlock(page) {
  await field(page, 'Passcode').fill(PASSCODE);
  await tap(page, 'Unlock');
}

/** Opens the release that the phone has kept, and waits until it has fetched its successor. */
export async function fetchUpdate(page) {
  await page.goto('app/');
  await unlock(page);
  const isWaiting = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);
}
