/** Gives each test a phone with nothing stored, a stand-in voice and a blank camera. */
import { afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { cleanup } from 'vitest-browser-svelte';
import { page } from 'vitest/browser';
import { wiping } from '$lib/core/lock/wipe/wipe.svelte';
import { forgetCorrections } from '$lib/features/lists/preview/kept-corrections.svelte';
import { clearFilters } from '$lib/features/people/directory/people-view.svelte';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { saving } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import { confirmation } from '$lib/ui/confirmation.svelte';
import { dictationAgreed } from '$lib/ui/voice/dictation.svelte';
import { show } from '../stand-ins/face-reader';
import { page as router } from '../stand-ins/router.svelte';
import '../../support/in-page/outputs.js';
import '../../support/in-page/camera.js';
import '../stand-ins/Routes.svelte';

const root = document.documentElement;

// Tests tap faster than fingers do. Those about double taps take this sheet away.
const NO_SHIELD = new CSSStyleSheet();
NO_SHIELD.replaceSync('html::after, dialog::after { display: none }');
beforeEach(() => void (document.adoptedStyleSheets = [NO_SHIELD]));

beforeAll(async () => {
  if (document.querySelector('script[src="/first-paint.js"]')) return;
  const script = Object.assign(document.createElement('script'), { src: '/first-paint.js' });
  await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
});

afterEach(async () => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  await vault.destroy(() => {});
  hush();
  clearFilters();
  forgetCorrections();
  confirmation.open?.answer(false);
  saving.failed = wiping.state = null;
  dictationAgreed.onPhone = dictationAgreed.sent = false;
  router.url = new URL('/', location.origin);
  localStorage.clear();
  sessionStorage.removeItem('halo-cards');
  for (const name of root.getAttributeNames())
    if (name.startsWith('data-')) root.removeAttribute(name);
  show();
  window.outputs.reset();
  await window.camera.reset();
  await page.viewport(390, 844);
});
