/** Whether the worker's memory stays flat over a long day. */
import type { CDPSession, JSHandle, Page, Worker } from '@playwright/test';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import { askWorker } from '../harness/worker-devtools';

export interface Memory {
  reads: number;
  tensors: number;
  wasmMB: number;
  /**
   * All that a heap snapshot counts, buffers too, but for compiled code, which grows as it is
   * optimised.
   */
  heapMB: number;
  codeMB: number;
}

/** The part of TF.js's engine that counts things. */
declare const _tfengine: {
  state: { numTensors: number };
  backend: { wasm: { HEAPU8: Uint8Array } };
};

const ROUNDS = 10;
const READS_PER_ROUND = 500;
/** Faces in view, each for one loop of frames. People come, join and go. */
const STORY = [1, 0, 1, 2, 0, 0];

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** Taking a snapshot collects the garbage first. */
async function heapOf(cdp: CDPSession): Promise<Pick<Memory, 'heapMB' | 'codeMB'>> {
  let json = '';
  await askWorker(cdp, 'HeapProfiler.takeHeapSnapshot', (params) => {
    json += (params as { chunk?: string } | undefined)?.chunk ?? '';
  });
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const heap = { heapMB: 0, codeMB: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')] ?? NaN];
    heap[type === 'code' ? 'codeMB' : 'heapMB'] +=
      (nodes[node + fields.indexOf('self_size')] ?? 0) / 1e6;
  }
  return heap;
}

/** A sample after every round of reads, each following a garbage collection. */
export async function* watchMemory(
  page: Page,
  reader: JSHandle<FaceReader>,
): AsyncGenerator<Memory> {
  const worker = page.workers()[0] as Worker;
  const cdp = await page.context().newCDPSession(page);
  const frames = await page.evaluateHandle(
    async (story) => (await Promise.all(story.map(window.harness.paintLoop))).flat(),
    STORY,
  );

  for (let round = 1; round <= ROUNDS; round++) {
    await reader.evaluate(
      async (reader, { frames, reads }) => {
        for (let index = 0; index < reads; index++) {
          await reader.read(
            await createImageBitmap(frames[index % frames.length] as HTMLCanvasElement),
          );
        }
      },
      { frames, reads: READS_PER_ROUND },
    );
    const heap = await heapOf(cdp);
    const held = await worker.evaluate(() => ({
      tensors: _tfengine.state.numTensors,
      wasmMB: _tfengine.backend.wasm.HEAPU8.length / 1e6,
    }));
    yield { reads: round * READS_PER_ROUND, ...held, ...heap };
  }
}
