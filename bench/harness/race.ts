/** Times Halo and face-api on the same frames. */
import type { FaceReader } from '../../src/lib/face/reader';
import type { Backend } from '../../src/lib/face/reading';
import { paint } from './paint';

export interface Timing {
  haloMs: number;
  peerMs: number;
}

const FRAMES_PER_SWAY = 12;
/** Untimed: the first reads compile shaders and start the track. */
const WARM_UP_READS = 2;

/** One person who sways, turns and talks, as seen six times a second. */
function paintFrame(index: number): Promise<HTMLCanvasElement> {
  const phase = (2 * Math.PI * index) / FRAMES_PER_SWAY;
  const [sin, cos] = [Math.sin(phase), Math.cos(phase)];
  const pose = { turn: 0.3 * sin, tilt: 4 * cos, mouthOpen: index % 2 ? 0.3 : 0 };
  return paint({
    figures: [{ who: 'asha', x: 640 + 25 * sin, y: 380 + 8 * cos, size: 720, pose }],
  });
}

async function time(who: string, countFaces: () => Promise<number | undefined>): Promise<number> {
  const start = performance.now();
  const faces = await countFaces();
  if (faces !== 1) throw new Error(`${who} found ${faces} faces in a frame that has one.`);
  return performance.now() - start;
}

/** The two take turns frame by frame, so that whatever else the machine does slows both alike. */
export async function race(reader: FaceReader, backend: Backend, reads: number): Promise<Timing> {
  const readWithPeer = await (await import('./peer')).openPeer(backend);
  const frames = await Promise.all(
    Array.from({ length: FRAMES_PER_SWAY }, (_, i) => paintFrame(i)),
  );
  const mean = { haloMs: 0, peerMs: 0 };
  for (let index = 0; index < WARM_UP_READS + reads; index++) {
    const frame = frames[index % FRAMES_PER_SWAY] as HTMLCanvasElement;
    const haloMs = await time('Halo', async () => {
      const reading = await reader.read(await createImageBitmap(frame));
      return reading?.faces.length;
    });
    const peerMs = await time('face-api', () => readWithPeer(frame));
    if (index < WARM_UP_READS) continue;
    mean.haloMs += haloMs / reads;
    mean.peerMs += peerMs / reads;
  }
  if (reader.backend !== backend) throw new Error(`Halo ran on ${reader.backend}, not ${backend}.`);
  return mean;
}
