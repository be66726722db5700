import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CARD_INTERVAL_MS, PanelScheduler } from './panel';

const BIKE = { prompt: 'What did Sam buy?', answer: 'a bike' };
const COLLEGE = { prompt: 'Where does Sam’s daughter start college?', answer: 'Pune' };

it('prefers what the talk touches, and offers nothing twice', () => {
  const panel = new PanelScheduler();
  const offerAt = (turn) =>
    panel.offer(
      [BIKE, COLLEGE, { ...BIKE }],
      'both my daughters are well',
      turn * CARD_INTERVAL_MS,
    );
  expect([0, 0.5, 1, 2].map(offerAt)).toEqual([COLLEGE, undefined, BIKE, undefined]);
});

it('spends no turn while there is no card', () => {
  const panel = new PanelScheduler();
  expect(panel.offer([], '', 0)).toBeUndefined();
  expect(panel.offer([BIKE], '', 1)).toBe(BIKE);
});

it('holds its cap when new cards come instantly', () => {
  const step = fc.oneof(fc.constant(0), fc.nat(CARD_INTERVAL_MS));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 100, size: 'max' }), (steps) => {
      const panel = new PanelScheduler();
      let [now, last] = [0, -Infinity];
      for (const [index, wait] of steps.entries()) {
        now += wait;
        const card = panel.offer([{ prompt: `Card ${index}`, answer: 'bike' }], 'my bike', now);
        expect(card !== undefined).toBe(now - last >= CARD_INTERVAL_MS);
        if (card) last = now;
      }
    }),
    { seed: 1 },
  );
});
