/** What Halo's own WASM kernels gain over TF.js's, in each of their two builds. */
import type { Page } from '@playwright/test';
import { race } from './race';

const ROUNDS = 6;

/**
 * The files that each reader gets spoiled, so that it falls back as on a phone that can't run them.
 */
const SPOILED = { fused: /^$/, plain: /kernels-fused/, none: /kernels/ };

export type KernelTimes = Record<keyof typeof SPOILED, number>;

/** Milliseconds for a read of one face. The three readers take turns. */
export async function timeKernels(page: Page): Promise<KernelTimes> {
  const readers = [];
  for (const [build, spoiled] of Object.entries(SPOILED)) {
    await page
      .context()
      .route(spoiled, async (route) =>
        route.fulfill({ body: (await (await route.fetch()).body()).fill(0) }),
      );
    readers.push({
      build: build as keyof KernelTimes,
      reader: await page.evaluateHandle(() => window.harness.open('wasm')),
    });
    await page.context().unroute(spoiled);
  }
  const times = { fused: 0, plain: 0, none: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    for (const { build, reader } of readers) {
      const { halo } = await race(page, reader, { faces: 1, reads: 12, warmUp: 6 });
      times[build] += halo.waitingMs / ROUNDS;
    }
  }
  return times;
}
