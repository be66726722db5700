/**
 * Shows clips to the app's own pipeline frame by frame, so that a slow machine sees what a quick
 * one does.
 */
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { JSHandle, Page } from '@playwright/test';
import type { MouthSample, Reading } from '../../src/lib/engines/face/reading';
import { openReaders, type Each, type Reader } from '../harness/readers';
import { withHarnessPage } from '../harness/with-page';
import { facesBeside } from './clips';

/** Held in the page, and never compressed on the way: that would add noise of its own. */
export interface VideoClip {
  pictures: JSHandle<ImageData[]>;
  frames: number;
  fps: number;
}

/** One picture: a frame from each clip, side by side. */
export interface ClipFrame {
  frames: number[];
  /** Else only its mouths are sampled. */
  isRead: boolean;
}

export interface ClipPlayer {
  folder: string;
  /** `filter` is for ffmpeg. */
  load: (file: string, options?: { scale?: number; filter?: string }) => Promise<VideoClip>;
  each: Each;
}

const run = promisify(execFile);

async function probe(file: string): Promise<{ width: number; height: number; fps: number }> {
  const entries = ['-select_streams', 'v', '-show_entries', 'stream=width,height,r_frame_rate'];
  const { stdout } = await run('ffprobe', ['-v', 'error', ...entries, '-of', 'json', file]);
  const { streams } = JSON.parse(stdout) as {
    streams: [{ width: number; height: number; r_frame_rate: string }];
  };
  const [{ width, height, r_frame_rate: rate }] = streams;
  const [frames = NaN, seconds = NaN] = rate.split('/').map(Number);
  return { width, height, fps: frames / seconds };
}

function loader(page: Page, folder: string, scratch: string): ClipPlayer['load'] {
  return async (file, { scale = 1, filter = 'null' } = {}) => {
    const source = await probe(join(folder, file));
    const [width, height] = [source.width * scale, source.height * scale];
    const name = crypto.randomUUID();
    const filters = `fps=${source.fps},${filter},format=rgba,scale=${width}:${height}`;
    const output = ['-vf', filters, '-f', 'rawvideo', join(scratch, name)];
    await run('ffmpeg', ['-v', 'error', '-i', join(folder, file), ...output]);

    const frameBytes = width * height * 4;
    const frames = statSync(join(scratch, name)).size / frameBytes;
    const pictures = await page.evaluateHandle(
      async ({ name, width, frames, frameBytes }) => {
        const bytes = await (await fetch(`/clips/${name}`)).arrayBuffer();
        return Array.from(
          { length: frames },
          (_, i) => new ImageData(new Uint8ClampedArray(bytes, i * frameBytes, frameBytes), width),
        );
      },
      { name, width, frames, frameBytes },
    );
    rmSync(join(scratch, name));
    return { pictures, frames, fps: source.fps };
  };
}

export async function withClipPlayer(
  folder: string,
  use: (player: ClipPlayer) => Promise<void>,
): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'halo-clips-'));
  try {
    await withHarnessPage({ clips: scratch, faces: facesBeside(folder) }, async (page) => {
      await use({
        folder,
        load: loader(page, folder, scratch),
        each: await openReaders(page, 'wasm'),
      });
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** What the pipeline makes of each shot in turn, as from a camera that has just been opened. */
export function playFrames(
  reader: Reader,
  clips: readonly VideoClip[],
  shots: readonly ClipFrame[],
): Promise<(Reading | MouthSample[])[]> {
  return reader.evaluate(
    async (reader, { clips, shots }) => {
      const screen = new OffscreenCanvas(0, 0);
      const sizes = clips.flatMap((pictures) => pictures.slice(0, 1));
      screen.width = sizes.reduce((sum, { width }) => sum + width, 0);
      screen.height = Math.max(...sizes.map(({ height }) => height));
      const context = screen.getContext('2d', { alpha: false, willReadFrequently: true });

      await reader.forget();
      const results = [];
      for (const { frames, isRead } of shots) {
        let left = 0;
        for (const picture of frames.flatMap((frame, place) => clips[place]?.[frame] ?? [])) {
          context?.putImageData(picture, left, 0);
          left += picture.width;
        }
        const frame = screen.transferToImageBitmap();
        const result = await (isRead ? reader.read(frame) : reader.sampleMouths(frame));
        if (!result) throw new Error("The pipeline didn't trust a frame.");
        results.push(result);
      }
      return results;
    },
    { clips: clips.map(({ pictures }) => pictures), shots },
  );
}

export const facesIn = (seen: Reading | MouthSample[]): MouthSample[] =>
  'faces' in seen ? seen.faces : seen;
