/** The page's side of a race between Halo and face-api. bench/speed/race.ts calls the turns. */
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Backend } from '../../src/lib/engines/face/reading';
import { paintLoop } from './scenes';

export type RacingReader = Pick<FaceReader, 'backend' | 'read' | 'forget'>;

const NAMES = { halo: 'Halo', peer: 'face-api' };
export type Runner = keyof typeof NAMES;

export interface Course {
  faces: number;
  /** The back end for face-api. Without one, Halo runs alone. */
  peer?: Backend;
  /** The width to which face-api's detector shrinks a frame, if not its default. */
  peerSide?: number;
}

/** Has one runner read one frame of the loop, and gives the milliseconds that it waited. */
export type TakeTurn = (runner: Runner, index: number) => Promise<number>;

/**
 * Draws on a frame without changing it. The browser would otherwise reuse the shrunken copies that
 * it made a loop ago, which it never can with a camera's frames.
 */
function renew(frame: HTMLCanvasElement): void {
  const context = frame.getContext('2d');
  context?.putImageData(context.getImageData(0, 0, 1, 1), 0, 0);
}

export async function enterRace(
  reader: RacingReader,
  { faces, peer, peerSide }: Course,
): Promise<TakeTurn> {
  const readWithPeer = peer && (await (await import('./peer')).openPeer(peer, peerSide));
  const frames = await paintLoop(faces);
  await reader.forget();

  async function readWithHalo(frame: HTMLCanvasElement): Promise<number | undefined> {
    const reading = await reader.read(await createImageBitmap(frame));
    if (peer && reader.backend !== peer)
      throw new Error(`Halo left ${peer} for ${reader.backend}.`);
    return reading?.faces.length;
  }

  return async (runner, index) => {
    const frame = frames[index % frames.length] as HTMLCanvasElement;
    renew(frame);
    const start = performance.now();
    const found = await (runner === 'halo' ? readWithHalo(frame) : readWithPeer?.(frame));
    if (found !== faces)
      throw new Error(`${NAMES[runner]} found ${found} faces in a frame of ${faces}.`);
    return performance.now() - start;
  };
}
