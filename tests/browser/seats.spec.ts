import { button, savesDone, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { guests } from '../support/records';
import { seed } from '../support/seed';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test(
  'a plan of 40 seats prints on one page, in ink on white',
  { tag: '@full' },
  async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await seed(page, guests(42), 'app/seats/#group=Wedding');
    await tap(page, 'Fill the rest');
    const layouts = [
      { shape: 'In rows', columns: '8' },
      { shape: 'In rows', columns: '2' },
      { shape: 'At a table' },
    ];
    for (const { shape, columns } of layouts) {
      await tap(page, 'Layout');
      await page.getByLabel(shape).check();
      if (columns) await page.getByLabel('Seats in a row').fill(columns);
      await tap(page, 'Save');
      await savesDone(page);
      if (columns) await tap(page, 'Fill the rest');
      await expect(page.getByRole('button', { name: /seat \d+: \w+ [A-F]\.$/ })).toHaveCount(40);
      for (const format of ['A4', 'Letter']) {
        const path = test.info().outputPath(`${shape} ${columns ?? 2} ${format}.pdf`);
        expect(pagesIn(await page.pdf({ format, path })), `${shape} on ${format}`).toBe(1);
      }
    }
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(23, 22, 26)');
    await expect(page.getByText('No seat yet:')).toBeVisible();
    for (const name of ['Layout', 'Back', 'Read this page', 'Today'])
      await expect(button(page, name)).toBeHidden();
  },
);
