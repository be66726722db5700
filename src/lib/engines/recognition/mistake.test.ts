import fc from 'fast-check';
import { expect, it } from 'vitest';
import { axis, known, resembling, seen } from '../../../../tests/support/readings';
import { atUnitLength } from '../face/fingerprint';
import { templateWithLearned } from './learning';
import { matchFace } from './match';
import { blamelessViews, withView } from './mistake';
import { scoreOf } from './template';

const PHOTOS = [axis(1)];

/** Scores `score` against Sam's photo. The rest of it is shared out over the axes from 100 on. */
function view(score, ...looks) {
  const fingerprint = new Float32Array(axis(1).length);
  fingerprint.set(looks, 100);
  return atUnitLength(fingerprint)
    .map((value) => value * Math.sqrt(1 - score ** 2))
    .with(1, score);
}

const samWith = (learned, more) =>
  known('sam', 1, { template: templateWithLearned(PHOTOS, learned), agreed: axis(1), ...more });

function taken(fingerprint, learned, earlier) {
  const sam = samWith(learned);
  return withView(earlier, fingerprint, scoreOf(fingerprint, sam.template), sam);
}

const keptAfter = (stranger, learned) => blamelessViews(PHOTOS, learned, taken(stranger, learned));

it('keeps the best score against the photos alone, whatever was learned', () => {
  const learned = [resembling(1, 0.57)];
  const face = taken(resembling(1, 0.56), learned, taken(resembling(1, 0.58), learned));
  expect(face.photosScore).toBeCloseTo(0.58);
});

it("drops the stranger's views, even one that is only like another of them", () => {
  const [yesterday, lastYear, good] = [view(0.57, 1, 1), view(0.57, 0, 1), view(0.7, 0, 0, 1)];
  expect(keptAfter(view(0.56, 1), [lastYear, good, yesterday])).toEqual([good]);
});

it('drops a view that is almost as like the stranger as like the photos', () => {
  const stranger = view(0.4, 1);
  expect(keptAfter(stranger, [view(0.6, 1, 1.9)])).toEqual([]);
  expect(keptAfter(stranger, [view(0.6, 1, 2.5)])).toHaveLength(1);
});

it('drops a true view only if it would get the stranger named again', () => {
  const [misleading, harmless] = [view(0.9, 1), view(0.9, 0, 1)];
  expect(keptAfter(view(0.57, 1), [misleading, harmless])).toEqual([harmless]);
  expect(keptAfter(view(0.4, 1), [misleading, harmless])).toEqual([misleading, harmless]);
});

it('never leaves the reported face nameable', () => {
  const look = fc.integer({ min: 1, max: 20 });
  const anyView = fc
    .tuple(fc.integer({ min: 45, max: 95 }), look, look, look)
    .map(([percent, ...looks]) => view(percent / 100, ...looks.map((share) => share - 8.5)));
  fc.assert(
    fc.property(anyView, fc.array(anyView, { maxLength: 10 }), (stranger, learned) => {
      const wrongScore = taken(stranger, learned).photosScore;
      const sam = samWith(keptAfter(stranger, learned), { wrongScore, strictness: 'relaxed' });
      expect(matchFace(seen(stranger), [sam]).strength).not.toBe('strong');
    }),
    { seed: 1, numRuns: 300 },
  );
});
