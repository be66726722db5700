/** Made-up readings for testing the rules, with similarities that are set exactly. */
import { FINGERPRINT_LENGTH } from '../../src/lib/engines/face/reading';

/** Fingerprints on different axes have nothing in common. */
export const axis = (index) =>
  Float32Array.from({ length: FINGERPRINT_LENGTH }, (_, i) => +(i === index));

/** Scores `score` against `axis(index)`, and 0 against all others but `axis(rest)`. */
export function resembling(index, score, rest = 100) {
  const fingerprint = axis(index).map((value) => value * score);
  fingerprint[rest] = Math.sqrt(1 - score ** 2);
  return fingerprint;
}

export const known = (id, index, more = {}) => ({
  id,
  template: axis(index),
  strictness: 'balanced',
  hold: null,
  sought: true,
  ...more,
});

export function seen(fingerprint, { track = 1, x = 100, width = 200, ...quality } = {}) {
  return {
    track,
    fingerprint,
    mouth: { opening: 0, width: 0.8 },
    box: { x, y: 100, width, height: width },
    quality: { light: 0.5, width, sharpness: 1, yaw: 0, pitch: 0, ...quality },
  };
}

export const reading = (...faces) => ({ width: 1280, height: 720, faces });

/** Another shot of one face, no near-copy of those with other numbers. */
export function viewOf(fingerprint, number) {
  const view = fingerprint.map((value) => 0.97 * value);
  view[150 + number] = Math.sqrt(1 - 0.97 ** 2);
  return view;
}
