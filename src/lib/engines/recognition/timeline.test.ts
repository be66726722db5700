import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Timeline } from './timeline';

const LAG = 300;

it('gives every event once, in the order of happening, as soon as the lag has passed', () => {
  const notices = fc.array(fc.record({ wait: fc.nat(200), delay: fc.nat(LAG) }), { maxLength: 40 });
  const property = fc.property(notices, (list) => {
    const timeline = new Timeline(LAG);
    const [added, released] = [[], []];
    let now = 0;
    list.forEach(({ wait, delay }, event) => {
      now += wait;
      expect(timeline.add(event, now, delay)).toBe(true);
      added.push({ at: now - delay, event });
      added.sort((a, b) => a.at - b.at);
      released.push(...timeline.release(now));
      expect(released).toEqual(added.filter(({ at }) => at <= now - LAG));
    });
    expect([...released, ...timeline.release(Infinity)]).toEqual(added);
  });
  fc.assert(property, { seed: 13 });
});

it('leaves out an event that comes after its place has gone by', () => {
  const timeline = new Timeline(LAG);
  timeline.add('quick', 100, 0);
  timeline.release(500);
  expect(timeline.add('slow', 500, 450)).toBe(false);
  expect(timeline.release(Infinity)).toEqual([]);
});
