/** npm run bench:speed -- [--quick] [--json FILE]. The method is in docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import type { JSHandle, Page } from '@playwright/test';
import type { FaceReader } from '../src/lib/engines/face/reader';
import type { Backend } from '../src/lib/engines/face/reading';
import type { ReadTiming, TimingPlan } from './harness/race';
import { judge, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';
import { timeKernels } from './speed/kernels';
import { watchMemory, type Memory } from './speed/memory';

const PEER_FOLDERS = {
  'peer-models': 'node_modules/@vladmandic/face-api/model',
  'peer-wasm': 'node_modules/@tensorflow/tfjs-backend-wasm/dist',
};
/** A leak of 100 bytes a read would exceed it. */
const MOST_HEAP_GROWTH_MB = 0.45;

const { json, quick } = parseArgs({
  options: { json: { type: 'string' }, quick: { type: 'boolean' } },
}).values;

async function open(page: Page, backend: Backend): Promise<JSHandle<FaceReader>> {
  await page.reload();
  return page.evaluateHandle((backend) => window.harness.open(backend), backend);
}

const race = (reader: JSHandle<FaceReader>, heat: TimingPlan): Promise<ReadTiming> =>
  reader.evaluate((reader, heat) => window.harness.race(reader, heat), heat);

function judgeRatio(what: string, { haloMs, peerMs, stageMs }: ReadTiming, most: number): void {
  const times = `Halo ${haloMs.toFixed(1)} ms, face-api ${peerMs.toFixed(1)} ms`;
  const ratio = haloMs / peerMs;
  judge(`${what}: ${times}, ratio ${ratio.toFixed(2)} (at most ${most})`, ratio <= most);
  const rest = Object.values(stageMs).reduce((left, ms) => left - ms, haloMs);
  const shares = Object.entries({ ...stageMs, 'the rest': rest }).map(
    ([stage, ms]) => `${stage} ${Math.round((100 * ms) / haloMs)}%`,
  );
  console.log(`        ${shares.join(', ')}`);
}

async function judgeMemory(page: Page): Promise<Memory[]> {
  const samples: Memory[] = [];
  for await (const sample of watchMemory(page, await open(page, 'wasm'))) {
    const { reads, tensors, wasmMB, heapMB, codeMB } = sample;
    console.log(
      `        ${reads} reads: ${tensors} tensors, WASM ${wasmMB.toFixed(1)} MB, heap ${heapMB.toFixed(2)} MB, compiled code ${codeMB.toFixed(2)} MB`,
    );
    samples.push(sample);
  }
  const growthOf = (key: keyof Memory): number =>
    (samples.at(-1)?.[key] ?? NaN) - (samples[0]?.[key] ?? NaN);
  judge(
    'tensors, WASM memory and the heap stay flat',
    growthOf('tensors') === 0 &&
      growthOf('wasmMB') === 0 &&
      growthOf('heapMB') < MOST_HEAP_GROWTH_MB,
  );
  return samples;
}

// Every count of reads is a multiple of twelve, and so holds its full share of detections.
await withHarnessPage(PEER_FOLDERS, async (page) => {
  const reader = await open(page, 'wasm');
  const wasm = await race(reader, { faces: 1, reads: 48, warmUp: 24, peer: 'wasm' });
  judgeRatio('WASM', wasm, 0.17);
  const matched = await race(reader, {
    faces: 1,
    reads: 48,
    warmUp: 4,
    peer: 'wasm',
    isMatched: true,
  });
  judgeRatio('WASM, both detecting on every frame', matched, 0.35);
  const empty = await race(reader, { faces: 0, reads: 48, warmUp: 4, peer: 'wasm' });
  judgeRatio('WASM, empty and swaying', empty, 0.1);

  const msByFaces: Record<number, number> = {};
  for (const faces of [1, 2, 3, 4]) {
    const { haloMs } = await race(reader, { faces, reads: 48, warmUp: 24 });
    msByFaces[faces] = haloMs;
    const times = haloMs / (msByFaces[1] ?? haloMs);
    console.log(`        ${faces} in view: ${haloMs.toFixed(1)} ms, ${times.toFixed(1)} times one`);
  }

  const fourToOne = (msByFaces[4] ?? NaN) / (msByFaces[1] ?? NaN);
  judge(`four faces: ${fourToOne.toFixed(2)} times one (at most 2.8)`, fourToOne <= 2.8);

  await page.reload();
  const kernelMs = await timeKernels(page);
  for (const build of ['fused', 'plain'] as const) {
    const gain = 1 - kernelMs[build] / kernelMs.none;
    judge(
      `the ${build} kernels save ${Math.round(100 * gain)}% of a read (at least 15%)`,
      gain >= 0.15,
    );
  }

  const webgl = await race(await open(page, 'webgl'), {
    faces: 1,
    reads: 12,
    warmUp: 2,
    peer: 'webgl',
  });
  judgeRatio('WebGL', webgl, 0.5);

  const memory = quick ? undefined : await judgeMemory(page);
  if (json) writeJson(json, { wasm, matched, webgl, empty, msByFaces, kernelMs, memory });
});
