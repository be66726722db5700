/**
 * A test's page, with a stand-in voice and camera. Any stray request or page error fails the test.
 */
import { expect, test as base } from '@playwright/test';
import { SAMPLE_FACES } from '../../src/lib/engines/portraits/faces';
import { drawPortrait, svgUrl } from '../../src/lib/engines/portraits/portrait';
import { inPage } from './journeys';

export { expect };

export async function equip(context, baseURL, faults) {
  await context.addInitScript(inPage('outputs'));
  await context.addInitScript(inPage('camera'));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith('http') && origin !== new URL(baseURL).origin)
      faults.push(request.url());
  });
}

export const test = base.extend({
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, baseURL, faults }, use) => {
    await equip(context, baseURL, faults);
    await use(context);
  },
  /** Opens a page in a separate browser profile. */
  anotherPhone: async ({ browser, baseURL, viewport, serviceWorkers, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, viewport, serviceWorkers, ...options });
      contexts.push(context);
      await equip(context, options.baseURL ?? baseURL, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const POSES = [
  {},
  { turn: -0.7, smile: 0.9 },
  { turn: 0.7 },
  { nod: -0.8, mouthOpen: 0.6 },
  { nod: 0.8, smile: 1 },
];

/** A drawn face for `show`. `x`, `y` and `size` are shares of the frame. */
export function face(name, { pose, ...placement } = {}) {
  return { url: svgUrl(drawPortrait(SAMPLE_FACES[name], pose)), ...placement };
}

/**
 * One drawn person in the views that the camera asks for. Give it to `takePhotos` or `addPerson`.
 */
export const sitting = (page, name) => (shot) => show(page, [face(name, { pose: POSES[shot] })]);

/** Puts pictures before the camera. */
export async function show(page, pictures, frameSize) {
  await page.evaluate(([scene, size]) => window.camera.show(scene, size), [pictures, frameSize]);
  if (await page.locator('video').count()) await framesPass(page, 2);
}

/**
 * Waits for the preview to show this many new frames: time enough for something to have happened.
 */
export function framesPass(page, count) {
  return page.locator('video').evaluate(async (video, frames) => {
    while (frames-- > 0) await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  }, count);
}

/** Notes each caption from now on, since a brief one can come and go between two looks. */
export async function watchCaptions(page) {
  const captions = await page.evaluateHandle(() => {
    const seen = [];
    const note = () => seen.push(document.querySelector('[aria-label=Caption]')?.innerText ?? '');
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, everything);
    return seen;
  });
  return () => captions.jsonValue();
}

/** Everything in the browser's stores that Halo could have put there. */
export function storesInUse(page) {
  return page.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => `database ${name}`),
    ...(await caches.keys()).map((name) => `cache ${name}`),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => `worker ${scope}`),
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage).filter((key) => !key.startsWith('sveltekit:')),
    ...document.cookie.split(';').filter(Boolean),
  ]);
}
