/** npm run bench:speed -- [--json FILE]. The method is in docs/performance.md. */
import { parseArgs } from 'node:util';
import type { Backend } from '../src/lib/face/reading';
import type { Timing } from './harness/race';
import { judge, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';

/** Even counts, so that the timed reads hold their full share of detections. */
const RUNS = [
  { backend: 'wasm', reads: 48, maxRatio: 0.5 },
  { backend: 'webgl', reads: 12, maxRatio: 0.7 },
] as const;

const PEER_FOLDERS = {
  'peer-models': 'node_modules/@vladmandic/face-api/model',
  'peer-wasm': 'node_modules/@tensorflow/tfjs-backend-wasm/dist',
};

const { json } = parseArgs({ options: { json: { type: 'string' } } }).values;
const figures: Partial<Record<Backend, Timing>> = {};

await withHarnessPage(PEER_FOLDERS, async (page) => {
  for (const run of RUNS) {
    await page.reload();
    const timing = await page.evaluate(
      async ({ backend, reads }) =>
        window.harness.race(await window.harness.open(backend), backend, reads),
      run,
    );
    figures[run.backend] = timing;
    const ratio = timing.haloMs / timing.peerMs;
    const times = `Halo ${timing.haloMs.toFixed(1)} ms, face-api ${timing.peerMs.toFixed(1)} ms`;
    judge(
      `${run.backend}: ${times}, ratio ${ratio.toFixed(2)} (at most ${run.maxRatio})`,
      ratio <= run.maxRatio,
    );
  }
});
if (json) writeJson(json, figures);
