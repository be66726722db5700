import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CLIPS_FOLDER = '/usr/share/pocketsphinx/test/data/librivox';
const WAV_HEADER_BYTES = 44;

export interface SpeechClip {
  text: string;
  /** Plain numbers, which can be sent to a page. */
  samples: number[];
}

export const hasClips = (): boolean => existsSync(join(CLIPS_FOLDER, 'transcription'));

/** The five clips, each mono, 16-bit and at 16 kHz, with what is said in them. */
export function readClips(): SpeechClip[] {
  const lines = readFileSync(join(CLIPS_FOLDER, 'transcription'), 'utf8');
  return [...lines.matchAll(/<s> (.+) <\/s> \((.+)\)/g)].map(([, text = '', name]) => {
    const wav = Uint8Array.from(readFileSync(join(CLIPS_FOLDER, `${name}.wav`)));
    const samples = new Int16Array(wav.buffer, WAV_HEADER_BYTES);
    return { text, samples: Array.from(samples, (sample) => sample / 2 ** 15) };
  });
}
