/** Times Halo, and face-api on the same frames. */
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Backend } from '../../src/lib/engines/face/reading';
import type { Stage } from '../../src/lib/engines/face/stopwatch';
import { paintLoop } from './scenes';

export interface TimingPlan {
  faces: number;
  reads: number;
  /** Untimed reads, which compile shaders and start the tracks. */
  warmUp: number;
  /** The back end for face-api. Without one, Halo runs alone. */
  peer?: Backend;
  /** Both then detect on every frame, at the same scale. */
  isMatched?: boolean;
}

/** Means for one read. */
export interface ReadTiming {
  haloMs: number;
  peerMs: number;
  stageMs: Record<string, number>;
}

/** The width to which Halo's detector shrinks a 1280×720 frame. */
const MATCHED_SIDE = 224;

/** The two take turns frame by frame, so that whatever else the machine does slows both alike. */
export async function race(reader: FaceReader, heat: TimingPlan): Promise<ReadTiming> {
  const { faces, reads, warmUp, peer, isMatched } = heat;
  const readWithPeer =
    peer && (await (await import('./peer')).openPeer(peer, isMatched ? MATCHED_SIDE : undefined));
  const frames = await paintLoop(faces);

  async function time(who: string, countFaces: () => Promise<number | undefined>): Promise<number> {
    const start = performance.now();
    const found = await countFaces();
    if (found !== faces) throw new Error(`${who} found ${found} faces in a frame of ${faces}.`);
    return performance.now() - start;
  }

  async function run(first: number, count: number): Promise<Omit<ReadTiming, 'stageMs'>> {
    const mean = { haloMs: 0, peerMs: 0 };
    for (let index = first; index < first + count; index++) {
      const frame = frames[index % frames.length] as HTMLCanvasElement;
      const read = async (): Promise<number | undefined> =>
        (await reader.read(await createImageBitmap(frame), isMatched))?.faces.length;
      mean.haloMs += (await time('Halo', read)) / count;
      if (readWithPeer) mean.peerMs += (await time('face-api', () => readWithPeer(frame))) / count;
    }
    return mean;
  }

  await reader.forget();
  await run(0, warmUp);
  const before = await reader.spentMs();
  const mean = await run(warmUp, reads);
  const stages = Object.entries(await reader.spentMs()).map(([stage, ms]): [string, number] => [
    stage,
    (ms - before[stage as Stage]) / reads,
  ]);
  if (peer && reader.backend !== peer) throw new Error(`Halo left ${peer} for ${reader.backend}.`);
  return { ...mean, stageMs: Object.fromEntries(stages) };
}
