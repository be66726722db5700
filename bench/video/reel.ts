/** Joins clips into one file for Chromium to play as its camera. */
import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';

export interface ReelScene {
  /** A video file, looped if need be. Without one the scene is an empty wall. */
  clip?: string;
  /** A second file, whose first frame is held on the right. */
  beside?: string;
  seconds: number;
}

/** Each scene's number is painted in a corner as a grey level, which in-page/reel-log.js reads. */
const GREY_PER_SCENE = 8;
const FIT = 'scale=1280:720:force_original_aspect_ratio=decrease,pad=1280:720:-1:-1:gray';

export function writeReel(file: string, folder: string, scenes: readonly ReelScene[]): string {
  scenes.forEach(({ clip, beside, seconds }, index) => {
    const input = clip ? ['-stream_loop', '-1', '-i', clip] : ['-f', 'lavfi', '-i', 'color=gray'];
    if (beside) input.push('-i', beside);
    const pair = beside ? '[1]trim=end_frame=1[held];[0][held]hstack,' : '';
    const grey = (index * GREY_PER_SCENE).toString(16).padStart(2, '0').repeat(3);
    // Chromium plays MJPEG at 30 frames a second, whatever it was made at.
    const filters = `${pair}fps=30,${FIT},drawbox=0:0:32:32:0x${grey}:fill`;
    const output = [
      '-t',
      `${seconds}`,
      '-an',
      '-filter_complex',
      filters,
      '-pix_fmt',
      'yuvj420p',
      '-huffman',
      'default',
      '-q:v',
      '3',
      '-f',
      'mjpeg',
      '-',
    ];
    appendFileSync(
      file,
      execFileSync('ffmpeg', ['-v', 'error', ...input, ...output], {
        cwd: folder,
        maxBuffer: 2 ** 30,
      }),
    );
  });
  return file;
}
