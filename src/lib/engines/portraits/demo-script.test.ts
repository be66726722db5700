import { expect, test } from 'vitest';
import { EXPRESSIONS, GAP_MS, frameAt, VISIT_MS } from './demo-script';

test('faces take turns for ever, with an empty room between them', () => {
  const seen = [];
  for (let time = 0; time < 3 * (VISIT_MS + GAP_MS); time += 50) {
    const face = frameAt(time, ['mei', 'raj'])?.face ?? 'nobody';
    if (seen.at(-1) !== face) seen.push(face);
  }
  expect(seen).toEqual(['mei', 'nobody', 'raj', 'nobody', 'mei', 'nobody']);
});

test('a visit holds still for the two seconds that recognition may take, then shows every expression', () => {
  const shown = Array.from({ length: VISIT_MS }, (_, time) => frameAt(time, ['asha'])?.expression);
  expect(new Set(shown.slice(0, 2000))).toEqual(new Set(['resting']));
  expect(new Set(shown)).toEqual(new Set(Object.keys(EXPRESSIONS)));
});

test('with no faces the room stays empty', () => {
  expect(frameAt(1000, [])).toBeNull();
});
