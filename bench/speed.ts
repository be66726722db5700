/** npm run bench:speed -- [--quick | --scenes] [--json FILE]. The method is in docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import type { JSHandle, Page } from '@playwright/test';
import type { FaceReader } from '../src/lib/engines/face/reader';
import type { Backend } from '../src/lib/engines/face/reading';
import { judge, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';
import { timeKernels, type KernelTimes } from './speed/kernels';
import { watchMemory, type Memory } from './speed/memory';
import { race, type Cost, type RaceResult } from './speed/race';

const PEER_FOLDERS = {
  'peer-models': 'node_modules/@vladmandic/face-api/model',
  'peer-wasm': 'node_modules/@tensorflow/tfjs-backend-wasm/dist',
};
/** The width to which Halo's detector shrinks a 1280×720 frame. */
const MATCHED_SIDE = 224;
/** A leak of 100 bytes a read would exceed it. */
const MOST_HEAP_GROWTH_MB = 0.45;

const { json, quick, scenes } = parseArgs({
  options: { json: { type: 'string' }, quick: { type: 'boolean' }, scenes: { type: 'boolean' } },
}).values;

async function open(page: Page, backend: Backend): Promise<JSHandle<FaceReader>> {
  await page.reload();
  return page.evaluateHandle((backend) => window.harness.open(backend), backend);
}

const MEASURES = { processorMs: 'processor time', waitingMs: 'waiting time' };

/** Judges Halo's cost as a share of face-api's, by each measure that has a limit. */
function judgeRatios(scene: string, { halo, peer }: RaceResult, limits: Partial<Cost>): void {
  for (const [measure, most] of Object.entries(limits) as [keyof Cost, number][]) {
    const times = `Halo ${halo[measure].toFixed(1)} ms, face-api ${peer[measure].toFixed(1)} ms`;
    const ratio = halo[measure] / peer[measure];
    judge(
      `${scene}, ${MEASURES[measure]}: ${times}, ratio ${ratio.toFixed(3)} (at most ${most})`,
      ratio <= most,
    );
  }
}

async function judgeWasmScenes(page: Page): Promise<Record<string, RaceResult>> {
  const reader = await open(page, 'wasm');
  const wasm = await race(page, reader, { faces: 1, reads: 48, warmUp: 24, peer: 'wasm' });
  judgeRatios('One face', wasm, { processorMs: 0.2, waitingMs: 0.17 });

  const empty = await race(page, reader, { faces: 0, reads: 48, warmUp: 4, peer: 'wasm' });
  judgeRatios('Empty and swaying', empty, { processorMs: 0.08, waitingMs: 0.1 });
  await reader.evaluate((reader) => reader.close());

  const matchedReader = await page.evaluateHandle(() => window.harness.openMatchedReader());
  const matched = await race(page, matchedReader, {
    faces: 1,
    reads: 48,
    warmUp: 24,
    peer: 'wasm',
    peerSide: MATCHED_SIDE,
  });
  judgeRatios('One face, both detecting on every frame', matched, {
    processorMs: 0.5,
    waitingMs: 0.35,
  });
  return { wasm, empty, matched };
}

/** Gives the waiting time for each number of faces in view. */
async function judgeGroups(page: Page): Promise<Record<number, number>> {
  const reader = await open(page, 'wasm');
  const msByFaces: Record<number, number> = {};
  for (const faces of [1, 2, 3, 4]) {
    const { waitingMs } = (await race(page, reader, { faces, reads: 48, warmUp: 24 })).halo;
    msByFaces[faces] = waitingMs;
    const times = waitingMs / (msByFaces[1] ?? waitingMs);
    console.log(
      `        ${faces} in view: ${waitingMs.toFixed(1)} ms, ${times.toFixed(1)} times one`,
    );
  }
  const fourToOne = (msByFaces[4] ?? NaN) / (msByFaces[1] ?? NaN);
  judge(`four faces: ${fourToOne.toFixed(2)} times one (at most 2.8)`, fourToOne <= 2.8);
  return msByFaces;
}

async function judgeKernels(page: Page): Promise<KernelTimes> {
  await page.reload();
  const kernelMs = await timeKernels(page);
  for (const build of ['fused', 'plain'] as const) {
    const gain = 1 - kernelMs[build] / kernelMs.none;
    judge(
      `the ${build} kernels save ${Math.round(100 * gain)}% of a read (at least 15%)`,
      gain >= 0.15,
    );
  }
  return kernelMs;
}

async function judgeWebgl(page: Page): Promise<RaceResult> {
  const reader = await open(page, 'webgl');
  const webgl = await race(page, reader, { faces: 1, reads: 12, warmUp: 2, peer: 'webgl' });
  judgeRatios('One face, WebGL', webgl, { waitingMs: 0.5 });
  return webgl;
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
  const figures: Record<string, unknown> = await judgeWasmScenes(page);
  if (!scenes) {
    figures.msByFaces = await judgeGroups(page);
    figures.kernelMs = await judgeKernels(page);
    figures.webgl = await judgeWebgl(page);
    if (!quick) figures.memory = await judgeMemory(page);
  }
  if (json) writeJson(json, figures);
});
