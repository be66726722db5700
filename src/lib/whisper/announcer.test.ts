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

function setUp(circumstances = {}) {
  const lines = [];
  const say = (text, signal) => new Promise((end) => lines.push({ text, signal, end }));
  const buzz = vi.fn();
  const announcer = new Announcer({ say, buzz });
  const now = { people: [SAM], earbudChecked: true, repeatSeconds: 45, ...circumstances };
  return {
    lines,
    buzz,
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
  await lines[0].end('dropped');
  at(1, SURE);
  expect(lines).toHaveLength(2);
});

it('buzzes when there is no voice', async () => {
  const { lines, buzz, at } = setUp();
  at(0, SURE);
  await lines[0].end('failed');
  expect(buzz).toHaveBeenCalledExactlyOnceWith('known');
});
