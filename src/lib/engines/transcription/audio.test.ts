import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tone } from '../../../../tests/support/sounds';
import { packAudio, unpackAudio } from './audio';
import { loudnessOf } from './sound';

it('any pitch of the voice comes back at least 20 dB above the noise that storing adds', () =>
  fc.assert(
    fc.property(fc.integer({ min: 80, max: 2000 }), (hertz) => {
      const sound = tone(1, hertz);
      const back = unpackAudio(packAudio(sound));
      const error = sound.map((sample, at) => sample - back[at] / 2 ** 15);
      expect(loudnessOf(sound) - loudnessOf(error)).toBeGreaterThan(20);
    }),
    { seed: 14, numRuns: 20 },
  ));

it('sound past full scale is clipped, not wrapped round', () => {
  expect(unpackAudio(packAudio(new Float32Array(100).fill(5))).at(-1)).toBe(32_767);
});

it('a minute is stored in 640 KB', () => {
  expect(packAudio(tone(60, 200)).adpcm).toHaveLength(640_000);
});
