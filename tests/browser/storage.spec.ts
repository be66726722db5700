import {
  agreeInPerson,
  beginAdding,
  button,
  field,
  firstRun,
  heading,
  openPerson,
  savesDone,
  tap,
} from '../support/journeys';
import { expect, storesInUse, test } from '../support/phone';

test('a full disk, a dropped connection and a failed read each give an error and a retry', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.faults = { get: location.search === '?unreadable' && 'UnknownError' };
    for (const method of ['get', 'put']) {
      const real = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        window.connection = this.transaction.db;
        const [, slot] = args;
        if (window.faults[method] && (method === 'get' || slot === 'manifest'))
          throw new DOMException('', window.faults[method]);
        return real.apply(this, args);
      };
    }
  });
  await firstRun(page);
  await beginAdding(page, 'Sam');
  await agreeInPerson(page);
  await tap(page, 'Photos later');
  await expect(button(page, 'Add Sam')).toBeVisible();
  await savesDone(page);

  await page.evaluate(() => (window.faults.put = 'QuotaExceededError'));
  await tap(page, 'Add Sam');
  await expect(page.getByRole('alert')).toContainText('out of space');
  await expect(heading(page, 'Sam is added')).toBeHidden();
  await page.evaluate(() => {
    window.faults.put = undefined;
    window.connection.close();
  });
  await tap(page, 'Try again');
  await expect(heading(page, 'Sam is added')).toBeVisible();

  await page.goto('app/?unreadable');
  await expect(heading(page, "Halo can't open your data")).toBeVisible();
  await page.evaluate(() => history.replaceState(history.state, '', location.pathname));
  await tap(page, 'Try again');
  await expect(page.getByRole('link', { name: /Sam/ })).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test("a wipe says when it is blocked, empties the other tab, and spares another app's stores", async ({
    page,
    context,
  }) => {
    await firstRun(page);
    await tap(page, 'Try with sample people');
    const otherTab = await context.newPage();
    await otherTab.goto('app/');
    await openPerson(otherTab, 'Asha');
    await field(otherTab, 'Never whisper').check();
    await expect(page.getByRole('link', { name: /Asha/ })).toContainText('Never whisper');

    await otherTab.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const open = (name) =>
        new Promise(
          (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
        );
      await open('another-app');
      await caches.open('another-app');
      localStorage.setItem('another-app', 'its setting');
      // Unlike Halo's own connections, this one doesn't let go when asked.
      window.stubborn = await open('halo');
    });

    await tap(page, 'Settings');
    await tap(page, 'Wipe now');
    await tap(page, 'Delete everything');
    await expect(page.getByRole('alert')).toContainText('Not deleted yet');
    const reloaded = otherTab.waitForEvent('load', { timeout: 60_000 });
    await otherTab.evaluate(() => window.stubborn.close());
    await expect(heading(page, 'Everything is deleted')).toBeVisible();

    await reloaded;
    await expect(heading(otherTab, "For when faces don't stick")).toBeVisible();
    expect(await storesInUse(page)).toEqual([
      'database another-app',
      'cache another-app',
      'another-app',
    ]);
  });
});
