import { expect, it } from 'vitest';
import { reachIn } from './detector';
import { TiledSearch } from './tiled-search';
import { TILE_COUNT } from './tiles';

const FRAME = { width: 1280, height: 720 };

/** A search whose detector finds the faces that lie whole in its view and are large enough. */
function scoutOf(faces) {
  const searched = [];
  const isIn = ({ x, y, size }, part) =>
    Math.abs(x - part.x - part.width / 2) <= (part.width - size) / 2 &&
    Math.abs(y - part.y - part.height / 2) <= (part.height - size) / 2;
  const find = (_, part, range) => {
    searched.push(part);
    return faces.filter((face) => face.size >= reachIn(part, range) && isIn(face, part));
  };
  return { search: new TiledSearch({ find }), searched };
}

it('finds a far face anywhere in the frame within one round of tiles', async () => {
  for (let x = 30; x <= 1250; x += 61) {
    for (let y = 30; y <= 690; y += 33) {
      const { search } = scoutOf([{ x, y, size: 40 }]);
      const round = Array.from({ length: TILE_COUNT }, () => search.find(FRAME, []));
      expect((await Promise.all(round)).flat()).not.toEqual([]);
    }
  }
});

it('lists once a face that both the frame and a tile show', async () => {
  expect(await scoutOf([{ x: 200, y: 200, size: 100 }]).search.find(FRAME, [])).toHaveLength(1);
});

it('spares the tiles beside a near face, and in a small frame', async () => {
  const { search, searched } = scoutOf([]);
  await search.find(FRAME, [{ x: 640, y: 360, size: 200 }]);
  await search.find({ width: 480, height: 270 }, []);
  expect(searched).toHaveLength(2);
});
