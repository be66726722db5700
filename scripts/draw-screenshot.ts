/** Photographs three screens of the build, with the drawn sample people, as docs/screenshot.jpg. */
import { caption, firstRun, tap } from '../tests/support/journeys';
import { visitBuild } from './site/visit';

const PHONE = { width: 390, height: 844 };
const GAP = 32;
const SHEET = `
  body { margin: 0; padding: ${GAP}px; display: flex; gap: ${GAP}px; background: #d8cfbb }
  img { width: ${PHONE.width}px; border-radius: 28px }
`;

await visitBuild(async (browser, baseURL) => {
  const page = await browser.newPage({ baseURL, viewport: PHONE, serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  const shots: Buffer[] = [];

  await firstRun(page);
  await tap(page, 'Try with sample people');
  await page.getByRole('listitem').getByRole('link', { name: 'Mei' }).waitFor();
  shots.push(await page.screenshot({ animations: 'disabled' }));

  await page.goto('try/');
  for (const text of ['Asha, your neighbour', 'No match']) {
    await caption(page).getByText(text).waitFor();
    shots.push(await page.screenshot({ animations: 'disabled' }));
  }

  const viewport = {
    width: shots.length * (PHONE.width + GAP) + GAP,
    height: PHONE.height + 2 * GAP,
  };
  const sheet = await browser.newPage({ viewport });
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await sheet.setContent(`<style>${SHEET}</style>${images.join('')}`);
  await sheet.screenshot({ path: 'docs/screenshot.jpg', quality: 80 });
});
