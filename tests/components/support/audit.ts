/** Checks a state against WCAG 2.2 AA: light, dark, and narrow with large text. */
import axe from 'axe-core';
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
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
  style.fontSize = '';
}

/** One test for each state. Its function leaves the screen in that state. */
export function auditStates(states) {
  it.each(Object.keys(states))('is accessible: %s', async (name) => {
    await states[name]();
    await audit(name);
  });
}
