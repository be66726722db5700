/** Checks whatever is on screen against WCAG 2.2 AA. With SCREENSHOTS=FOLDER it also takes pictures. */
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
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
  const { violations } = await narrow(await axeOn(page)).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, name).toEqual([]);
  await picture(page, name);
}

async function expectToFit(page, name) {
  await page.setViewportSize({ width: 320, height: 640 });
  const overflow = await page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
    const boxes = [...document.querySelectorAll('html, dialog[open]')];
    return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  });
  expect.soft(overflow, `${name} overflows sideways`).toBe(0);
  await picture(page, `narrow ${name}`);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  await page.setViewportSize(PHONE);
}

export async function audit(page, name, { dark = true } = {}) {
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolations(page, `light ${name}`, (axe) => axe.withTags(WCAG));
  await expectToFit(page, name);
  if (!dark) return;
  // The theme changes nothing but colour.
  await page.emulateMedia({ colorScheme: 'dark' });
  if (process.env.SCREENSHOTS) await page.setViewportSize({ width: 1280, height: 800 });
  await expectNoViolations(page, `dark ${name}`, (axe) =>
    axe.withRules(['color-contrast', 'link-in-text-block']),
  );
  await page.setViewportSize(PHONE);
}
