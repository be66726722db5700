import { expect, it, vi } from 'vitest';
import { Announcer } from './announcer';

const SAM = { id: 'sam', line: { text: 'Sam, your neighbour.' } };
const sighting = (verdict, { x = 0, replaced = false } = {}) => ({
  verdict,
  replaced,
  box: { x, y: 0, width: 100, height: 100 },
});
const SURE = sighting({ state: 'confident', person: 'sam' });
const UNSURE = sighting({ state: 'maybe', person: 'sam', because: 'weak' });
const NO_MATCH = { state: 'no-match' };

function setUp(changes = {}) {
  const lines = [];
  const buzz = vi.fn();
  const announcer = new Announcer(async (output, text, signal) => {
    if (output.buzz) buzz(output.buzz);
    return output.speak ? new Promise((end) => lines.push({ text, signal, end })) : 'spoken';
  });
  const context = { output: 'voice', earbudChecked: true, canVibrate: true, ...changes };
  const now = { people: [SAM], context, repeatSeconds: 45 };
  return {
    lines,
    buzz,
    context,
    at: (seconds, ...sightings) => announcer.announce(sightings, seconds * 1000, now),
  };
}

it('speaks once a meeting, and again only after 45 s out of view', () => {
  const { lines, at } = setUp();
  at(0, UNSURE);
  expect(lines).toHaveLength(0);
  at(1, SURE);
  at(45, SURE);
  at(80, UNSURE);
  at(110, SURE);
  expect(lines).toHaveLength(1);
  at(155, UNSURE);
  at(156, SURE);
  expect(lines.map(({ text }) => text)).toEqual([SAM.line.text, SAM.line.text]);
});

it('lets a line finish when the face wavers or leaves, or somebody appears elsewhere', () => {
  const { lines, at } = setUp();
  at(0, SURE);
  at(1, UNSURE);
  at(2);
  at(3, sighting(NO_MATCH, { x: 500 }));
  expect(lines[0].signal.aborted).toBe(false);
});

it.each([
  ['an unknown face', sighting(NO_MATCH, { x: 20 })],
  ['a face that only resembles them', { ...UNSURE, replaced: true }],
])('takes a line back when %s takes the spot', (_, swapped) => {
  const { lines, at } = setUp();
  at(0, SURE);
  at(1, swapped);
  expect(lines[0].signal.aborted).toBe(true);
});

it('offers a line again if it was dropped unheard', async () => {
  const { lines, at } = setUp();
  at(0, SURE);
  lines[0].end('dropped');
  await new Promise(setImmediate);
  at(1, SURE);
  expect(lines).toHaveLength(2);
});

it('buzzes when there is no voice', async () => {
  const { lines, buzz, at } = setUp();
  at(0, SURE);
  lines[0].end('failed');
  await new Promise(setImmediate);
  expect(buzz).toHaveBeenCalledExactlyOnceWith('known');
});

it('in a pocket, signals a doubt once it has lasted, and still speaks when it lifts', () => {
  const { lines, buzz, at } = setUp({ inPocket: true });
  at(0, UNSURE);
  at(1, UNSURE);
  expect(buzz).not.toHaveBeenCalled();
  at(2, UNSURE);
  at(3, UNSURE);
  at(4, SURE);
  at(5, UNSURE);
  expect(buzz).toHaveBeenCalledExactlyOnceWith('could-be');
  expect(lines).toHaveLength(1);
});

it("doesn't use up a line while paused", () => {
  const { lines, context, at } = setUp({ paused: true });
  at(0, SURE);
  context.paused = false;
  at(1, SURE);
  expect(lines).toHaveLength(1);
});
