import { test as base, type Page, type Worker } from '@playwright/test';
import type { Scene } from '../../bench/harness/paint';
import { serveHarness } from '../../bench/harness/serve';
import type { Backend } from '../../src/lib/engines/face/reading';

/** A face reader in the harness page, driven from a test with drawn scenes. */
export class PipelinePage {
  /** The latest reader's own worker, and not the second one that it may start. */
  worker!: Worker;

  constructor(readonly page: Page) {}

  /** Runs `patch` in the worker ahead of its own code, to stand in for a faulty device. */
  async patchWorker(patch: string | (() => void)) {
    await this.page.context().route('**/worker-*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${patch})();\n${await response.text()}` });
    });
  }

  /** Gives the back end that the reader settled on. */
  open(backend?: Backend) {
    this.page.once('worker', (worker) => (this.worker = worker));
    return this.page.evaluate(async (backend) => {
      window.reader = await window.harness.open(backend);
      return window.reader.backend;
    }, backend);
  }

  /** The faces in a frame, or null. */
  read(scene: Scene) {
    return this.page.evaluate(async (scene) => {
      const frame = await createImageBitmap(await window.harness.paint(scene));
      return (await window.reader.read(frame))?.faces ?? null;
    }, scene);
  }

  readPortrait(scene: Scene) {
    return this.page.evaluate(async (scene) => {
      const photo = await createImageBitmap(await window.harness.paint(scene));
      const faces = await window.reader.readPortrait(photo);
      return faces.map(({ box, quality, fingerprint }) => ({ box, quality, fingerprint }));
    }, scene);
  }
}

export const test = base.extend<{ pipeline: PipelinePage }, { harnessUrl: string }>({
  harnessUrl: [
    async ({}, use) => {
      const harness = await serveHarness();
      await use(harness.url);
      harness.close();
    },
    { scope: 'worker' },
  ],
  async pipeline({ page, harnessUrl }, use) {
    await page.goto(harnessUrl);
    await use(new PipelinePage(page));
  },
});
