/** Checks a state against WCAG 2.2 AA: light, dark, and narrow with large text in each language. */
import axe from 'axe-core';
import { tick } from 'svelte';
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { page as router } from '$app/state';
import { pathTo, splitPath } from '$lib/platform/i18n/paths';
import {
  COLOUR_RULES,
  describeViolations,
  NARROW,
  sidewaysOverflow,
  WCAG_TAGS,
} from '../../support/wcag';

export async function picture(name) {
  if (SCREENSHOTS)
    await page.screenshot({ path: `${SCREENSHOTS}/${name.replace(/\W+/g, '-')}.png` });
}

async function expectNoViolations(name, runOnly) {
  const results = await axe.run({ runOnly, resultTypes: ['violations'] });
  expect.soft(describeViolations(results), name).toEqual([]);
  await picture(name);
}

/** With no navigation, which would close a dialog. */
async function showIn(language) {
  const { pathname, hash } = router.url;
  router.url = new URL(pathTo(splitPath(pathname).route, language) + hash, router.url);
  await tick();
  await document.fonts.ready;
}

async function audit(name) {
  const { dataset, style } = document.documentElement;
  await expectNoViolations(`light ${name}`, WCAG_TAGS);

  dataset.theme = 'dark';
  await expectNoViolations(`dark ${name}`, COLOUR_RULES);
  dataset.theme = 'system';

  await page.viewport(NARROW.width, NARROW.height);
  style.fontSize = '200%';
  expect.soft(sidewaysOverflow(), `${name} overflows sideways`).toBe(0);
  await picture(`narrow ${name}`);
  for (const language of ['hi', 'gu']) {
    await showIn(language);
    expect.soft(sidewaysOverflow(), `${name} overflows sideways in ${language}`).toBe(0);
    await expectNoViolations(`narrow ${language} ${name}`, WCAG_TAGS);
  }
  style.fontSize = '';
}

/** One test for each state, in the slow tier. Its function leaves the screen in that state. */
export function auditStates(states) {
  it.runIf(AUDIT).each(Object.keys(states))('is accessible: %s', async (name) => {
    await states[name]();
    await audit(name);
  });
}
