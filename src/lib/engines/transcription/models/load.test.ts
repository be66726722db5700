import { readFile } from 'node:fs/promises';
import { beforeAll, expect, it } from 'vitest';
import { SPEECH_SOURCES } from '../../../../../scripts/assets/speech';
import {
  record,
  silence,
  SPOKEN,
  SPOKEN_TEXT,
  STEADY_SOUNDS,
} from '../../../../../tests/support/sounds';
import { textOf } from '../segment';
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
