import { chooseFile } from '../support/errands';
import { tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { seed } from '../support/seed';
import { cellXml, workbook } from '../support/workbook';

const choose = (page, bytes) =>
  chooseFile(page, bytes, { name: 'staff.xlsx', mimeType: 'application/octet-stream' });

const letter = (at) => String.fromCharCode(97 + (at % 26));
const figures = (make) => Array.from({ length: 19 }, (_, column) => make(column));
/** Its sheet unpacks to over 512 KiB, at which the library would start a worker of its own. */
const STAFF = [
  ['Name', ...figures((column) => `Week ${column + 1}`)],
  ...Array.from({ length: 700 }, (_, at) => [
    `Ana S${letter(Math.floor(at / 26))}${letter(at)}`,
    ...figures((column) => (at * 7919 + column * 104_729) % 9973),
  ]),
];

test(
  'with no connection, a boundless workbook is refused and one of 700 rows is read',
  { tag: '@full' },
  async ({ anotherPhone }) => {
    const page = await anotherPhone({ serviceWorkers: 'allow' });
    await seed(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto('app/settings/offline/');
    await expect(page.getByText('opens with no connection')).toBeVisible();
    await page.context().setOffline(true);
    await page.goto('app/list/');

    const xml = `<row r="1048576">${cellXml('XFD1048576', 'Ana')}</row>`;
    await choose(page, workbook({ name: 'Staff', xml }));
    await expect(page.getByText('That sheet reaches too far down or across')).toBeVisible();

    const started = page.waitForEvent('worker');
    await choose(page, workbook({ name: 'Staff', rows: STAFF }));
    expect((await started).url()).toContain('list-worker');
    await tap(page, 'Add 700 people');
    await expect(page.getByText('700 people added')).toBeVisible({ timeout: 30_000 });
  },
);
