/** What a user does, each timed where it happens. */
import { readFileSync, writeFileSync } from 'node:fs';
import type { Browser, Locator, Page } from '@playwright/test';
import { button, field, tap } from '../../tests/support/journeys';
import { EVERYBODY } from './full-halo';

const QUERIES = ['tall green parka', 'priya nair', 'red sari cricket'];
const REPEATS = 12;
/** How many times slower than this computer a modest phone is taken to be. */
const SLOWDOWN = 4;

const mean = (values: number[]): number =>
  values.reduce((sum, one) => sum + one, 0) / values.length;
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

async function repeated(step: (turn: number) => Promise<number>, count = REPEATS): Promise<number> {
  const values = [];
  for (let turn = 0; turn < count; turn++) values.push(await step(turn));
  return median(values);
}

/** The time, and the most that any page's process grew by. The memory comes from Linux's /proc. */
export async function costOf(
  browser: Browser,
  step: () => Promise<void>,
): Promise<{ ms: number; megabytes: number }> {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const peakOf = (id: number): number =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) / 1000;
  // Starts each peak afresh.
  for (const id of ids) writeFileSync(`/proc/${id}/clear_refs`, '5');
  const [before, start] = [ids.map(peakOf), performance.now()];
  await step();
  return {
    ms: performance.now() - start,
    megabytes: Math.max(...ids.map((id, at) => peakOf(id) - (before[at] ?? 0))),
  };
}

/** From the start of a page load. */
export function firstRow(page: Page): Promise<number> {
  return repeated(async () => {
    await page.goto('app/', { waitUntil: 'commit' });
    const time = await page.waitForFunction(
      () => document.querySelector('main li a') && performance.now(),
    );
    await page.waitForTimeout(1500);
    return Number(await time.jsonValue());
  }, 5);
}

/** From the key until the results are laid out, on average. */
export async function keystroke(page: Page): Promise<number> {
  await page.goto('app/');
  const box = page.getByRole('searchbox');
  await box.fill('wedding');
  await page.getByText('people found').waitFor();
  const times = [];
  for (const query of QUERIES) {
    for (let length = 1; length <= query.length; length++) {
      times.push(
        await box.evaluate(
          async (input: HTMLInputElement, text) => {
            await new Promise((resolve) => setTimeout(resolve, 100));
            const start = performance.now();
            input.value = text;
            input.dispatchEvent(new Event('input', { bubbles: true }));
            await new Promise((resolve) => setTimeout(resolve));
            document.body.getBoundingClientRect();
            return performance.now() - start;
          },
          query.slice(0, length),
        ),
      );
    }
  }
  return mean(times);
}

/** From the tap until the vault is free again. */
function saveBy(control: Locator): Promise<number> {
  return control.evaluate(async (element: HTMLElement) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    element.click();
    await new Promise((resolve) => setTimeout(resolve));
    await navigator.locks.request('halo-vault', () => undefined);
    return performance.now() - start;
  });
}

export async function edit(page: Page): Promise<number> {
  await page.goto('app/person/#person-70');
  return repeated(async (turn) => {
    await button(page, 'Edit details').click();
    await field(page, 'Where you met').fill(`Platform ${turn}`);
    return saveBy(button(page, 'Save'));
  });
}

export async function practiceTry(page: Page): Promise<number> {
  await page.goto('app/practice/');
  await button(page, 'Start practising').click();
  return repeated(async () => {
    await button(page, "I've thought, show me").click();
    return saveBy(button(page, 'I knew it'));
  }, 8);
}

async function onSlowPhone(page: Page, step: () => Promise<number>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const time = await step();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return time;
}

/** From a tap until an element with these words is laid out. */
function timeToShow(control: Locator, selector: string, words: RegExp): Promise<number> {
  return control.evaluate(
    async (element: HTMLElement, wanted) => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      const start = performance.now();
      element.click();
      // No function here has a name, since tsx would wrap it in a helper that the page lacks.
      while (
        ![...document.querySelectorAll(wanted.selector)].some(({ textContent }) =>
          wanted.words.test(textContent),
        )
      )
        await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    { selector, words },
  );
}

/** From the tap on its tab until a round can start, once Practice has been opened before. */
export async function returnToPractice(page: Page): Promise<number> {
  const start = /Start practising|Practise anyway/;
  await page.goto('app/practice/');
  await page.getByRole('button', { name: start }).waitFor();
  return onSlowPhone(page, () =>
    repeated(async () => {
      await timeToShow(button(page, 'Settings'), 'h1', /Settings/);
      return timeToShow(button(page, 'Practice'), 'main button', start);
    }, 5),
  );
}

/** From the tap on a group that holds everybody until Today lists them. */
export async function everybodyOnToday(page: Page): Promise<number> {
  await page.goto('app/today/');
  await tap(page, 'Pick who you will see');
  return onSlowPhone(page, () =>
    timeToShow(button(page, EVERYBODY), 'main button', /Play in order/),
  );
}
