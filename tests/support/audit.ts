/**
 * Checks whatever is on screen against WCAG 2.2 AA. With SCREENSHOTS=FOLDER it also takes pictures.
 */
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { COLOUR_RULES, describeViolations, NARROW, sidewaysOverflow, WCAG_TAGS } from './wcag';

const PHONE = { width: 390, height: 844 };

async function picture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name.replace(/\W+/g, '-')}.png` });
}

/** By default axe's megabyte of script is sent again for every run, and a second page is opened. */
async function axeOn(page) {
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined;
  return new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
}

async function expectNoViolations(page, name, narrow) {
  const results = await narrow(await axeOn(page)).analyze();
  expect.soft(describeViolations(results), name).toEqual([]);
  await picture(page, name);
}

export async function expectToFit(page, name) {
  await page.setViewportSize(NARROW);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect.soft(await page.evaluate(sidewaysOverflow), `${name} overflows sideways`).toBe(0);
  await picture(page, `narrow ${name}`);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  await page.setViewportSize(PHONE);
}

export async function audit(page, name, { dark = true } = {}) {
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolations(page, `light ${name}`, (axe) => axe.withTags(WCAG_TAGS));
  await expectToFit(page, name);
  if (!dark) return;

  await page.emulateMedia({ colorScheme: 'dark' });
  if (process.env.SCREENSHOTS) await page.setViewportSize({ width: 1280, height: 800 });
  await expectNoViolations(page, `dark ${name}`, (axe) => axe.withRules(COLOUR_RULES));
  await page.setViewportSize(PHONE);
}
