import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { SPEECH_SOURCES } from '../../../../../scripts/assets/speech';
import {
  record,
  silence,
  SPOKEN,
  SPOKEN_TEXT,
  STEADY_SOUNDS,
} from '../../../../../tests/support/sounds';
import { NOT_UNDERSTOOD, textOf } from '../segment';
import { joinSound } from '../sound';
import { loadSpeechModel } from './load';

let model;
beforeAll(async () => {
  model = await loadSpeechModel((file) => readFile(SPEECH_SOURCES[file]));
}, 60_000);

it('the real models find a sentence in a stored recording, and read it', async () => {
  const { segments } = await record(model, joinSound([silence(2), SPOKEN, silence(1)]));
  expect(segments.map(({ words }) => textOf(words))).toEqual([SPOKEN_TEXT]);
  expect(segments[0].start).toBeCloseTo(1.8, 0);
  expect(segments[0].confidence).toBeGreaterThan(0.5);
});

it.each(Object.keys(STEADY_SOUNDS))(
  'the real voice detector gives no segment for %s',
  async (name) => {
    expect(await record(model, STEADY_SOUNDS[name])).toMatchObject({ segments: [], failures: [] });
  },
);

const hasFlite = spawnSync('ffmpeg', ['-hide_banner', '-filters']).stdout?.includes('flite');

describe.runIf(hasFlite)("with ffmpeg's own voice", () => {
  async function heard(text) {
    const source = ['-f', 'lavfi', '-i', `flite=text='${text}':voice=slt`];
    const { stdout } = spawnSync('ffmpeg', [
      ...source,
      '-ar',
      '16000',
      '-ac',
      '1',
      '-f',
      'f32le',
      '-',
    ]);
    const sound = new Float32Array(Uint8Array.from(stdout).buffer);
    const { segments } = await record(model, joinSound([silence(1), sound, silence(1)]));
    return segments.map(({ words }) => textOf(words)).join(' ');
  }

  it('keeps what follows words that were really repeated', async () => {
    expect(await heard('I know I know I know I know But she moved to Paris in June')).toContain(
      'she moved to Paris',
    );
  });

  it('gives one short word, or says that it was not understood', async () => {
    expect([NOT_UNDERSTOOD, 'Anna', 'Anna.']).toContain(await heard('Anna'));
  });
});
