/** Measures the mouth in every frame of a clip, with the app's own pipeline. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Glimpse, Mouth } from '../../src/lib/face/reading';
import { withHarnessPage } from '../harness/with-page';

export interface Take {
  file: string;
  /** For ffmpeg. */
  filter?: string;
}

/** One face's mouth, frame by frame. Null where the face was not seen. */
export type Trace = (Mouth | null)[];

/** The frames between get the mesh alone, as in the app. */
const FRAMES_PER_READ = 8;

/** For each take, by its name, a trace of each face that was followed in it. */
export async function measureMouths(takes: Record<string, Take>): Promise<Record<string, Trace[]>> {
  const scratch = mkdtempSync(join(tmpdir(), 'halo-mouths-'));
  try {
    const counts = Object.entries(takes).map(([name, { file, filter = 'null' }]) => {
      mkdirSync(join(scratch, name));
      const output = ['-q:v', '2', join(scratch, name, '%d.jpg')];
      execFileSync('ffmpeg', ['-v', 'error', '-i', file, '-vf', filter, ...output]);
      return [name, readdirSync(join(scratch, name)).length] as const;
    });
    const seen = await withHarnessPage({ frames: scratch }, (page) =>
      page.evaluate(
        async ([clips, framesPerRead]) => {
          const reader = await window.harness.open('wasm');
          const results: [string, Glimpse[][]][] = [];
          for (const [name, count] of clips) {
            await reader.forget();
            const pictures = await Promise.all(
              Array.from({ length: count }, (_, i) =>
                window.harness.load(`/frames/${name}/${i + 1}.jpg`),
              ),
            );
            const frames: Glimpse[][] = [];
            for (const [index, picture] of pictures.entries()) {
              const faces = await (index % framesPerRead === 0
                ? reader.read(picture).then((reading) => reading?.faces)
                : reader.glance(picture));
              frames.push((faces ?? []).map(({ track, mouth }) => ({ track, mouth })));
            }
            results.push([name, frames]);
          }
          return results;
        },
        [counts, FRAMES_PER_READ] as const,
      ),
    );
    return Object.fromEntries(seen.map(([name, frames]) => [name, tracesOf(frames)]));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function tracesOf(frames: Glimpse[][]): Trace[] {
  const tracks = new Set(frames.flat().map(({ track }) => track));
  return [...tracks].map((id) =>
    frames.map((faces) => faces.find(({ track }) => track === id)?.mouth ?? null),
  );
}
