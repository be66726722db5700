import { beforeEach, expect, it } from 'vitest';
import { distance } from '../geometry';
import { Tracker } from './tracker';

const FRAME = { width: 1280, height: 720 };

let faces, detections, tracker;

const face = (x, size = 100) => ({ x, y: 100, size, angle: 0 });

/** Only its corners matter here. */
const meshOf = ({ x, y, size }) =>
  Array.from({ length: 468 }, (_, index) => ({
    x: x + (index < 200 ? -size : size) / 2,
    y: y + (index % 2 ? -size : size) / 2,
    z: 0,
  }));

function meshNear(_, region) {
  const near = faces.find((face) => distance(face, region) < face.size / 2);
  return near ? meshOf(near) : null;
}

async function see(now, frame = FRAME) {
  faces = now;
  return (await tracker.advance(frame)).map(({ id }) => id);
}

beforeEach(() => {
  detections = 0;
  const detect = () => (detections++, faces.toSorted((a, b) => b.size - a.size));
  tracker = new Tracker(
    { find: detect },
    { find: meshNear, findCloseUp: meshNear, follow: meshNear },
  );
});

it('follows a moving face on one track, detecting on every third read', async () => {
  const ids = await see([face(100)]);
  for (const x of [130, 160, 190, 220, 250, 280]) expect(await see([face(x)])).toEqual(ids);
  expect(ids).toHaveLength(1);
  expect(detections).toBe(3);
});

it('finds somebody who joins within three reads, and ends a track on the read that loses it', async () => {
  const [first] = await see([face(100)]);
  await see([face(100), face(400)]);
  await see([face(100), face(400)]);
  const [, second] = await see([face(100), face(400)]);
  expect(second).toBeGreaterThan(first);
  expect(await see([face(400)])).toEqual([second]);
});

it('finds a face that jumped on the same read, as a new track', async () => {
  const [first] = await see([face(100)]);
  expect(await see([face(900)])).toEqual([first + 1]);
});

it('keeps the eight nearest faces', async () => {
  const crowd = [60, 61, 62, 63, 64, 70, 80, 90].map((size, index) => face(110 * index, size));
  await see(crowd);
  await see([...crowd, face(1000, 150)]);
  await tracker.advance(FRAME);
  const tracks = await tracker.advance(FRAME);
  expect(tracks.map(({ region }) => region.size)).toEqual([150, 90, 80, 70, 64, 63, 62, 61]);
});

it('gives one face one track when two tracks meet', async () => {
  await see([face(100), face(160)]);
  expect(await see([face(130)])).toHaveLength(1);
});

it('starts afresh when the phone is turned or told to forget', async () => {
  const turned = { width: 720, height: 1280 };
  const [first] = await see([face(100)]);
  expect(await see([face(100)], turned)).toEqual([first + 1]);
  tracker.forget();
  expect(await see([face(100)], turned)).toEqual([first + 2]);
});

it('follows between reads without detecting, and without starting or ending a track', async () => {
  const [near, far] = await see([face(100, 120), face(500)]);
  faces = [face(110, 120), face(900)];
  expect(tracker.follow(FRAME).map(({ id }) => id)).toEqual([near]);
  expect(tracker.follow({ width: 720, height: 1280 })).toEqual([]);
  expect(detections).toBe(1);
  expect(await see([face(100, 120), face(500)])).toEqual([near, far]);
});
