import { field, heading, openPerson, tap } from '../support/journeys';
import { expect, storesInUse, test } from '../support/phone';
import { person, samples } from '../support/records';
import { seed } from '../support/seed';

test('a failed read gives an error and a retry, and never an empty list', async ({ page }) => {
  await page.addInitScript(() => {
    if (location.search !== '?unreadable') return;
    IDBObjectStore.prototype.get = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await seed(page, [person('Sam')], 'app/?unreadable');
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
    await seed(page, samples());
    const otherTab = await context.newPage();
    await otherTab.goto('app/');
    await openPerson(otherTab, 'Asha');
    // Not `check()`: the switch shows what is stored, so it may be off until the save is done.
    await field(otherTab, 'Never whisper').click();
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
    await tap(page, 'Your data');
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
