import { expect, it } from 'vitest';
import { axis, known, resembling, seen } from '../../../../tests/support/readings';
import { judgeGroupPhoto } from './group-photo';
import { learnableViewOf, templateWithLearned, withoutMostRedundant } from './learning';
import { scoreOf } from './template';

const sam = (more) => known('sam', 1, { agreed: axis(1), ...more });
const learnable = (score, person = sam(), quality = {}) =>
  learnableViewOf(seen(resembling(1, score), quality), [person]);

it('learns by itself only well past the threshold, and otherwise needs a Yes', () => {
  expect([0.5, 0.57, 0.62, 0.7].map((score) => learnable(score)?.needsYes)).toEqual([
    undefined,
    true,
    true,
    false,
  ]);
});

it.each([
  ['whose yes does not cover it', sam({ agreed: null }), {}],
  ['who is held at Maybe', sam({ hold: 'look-alike' }), {}],
  ['from a small face', sam(), { width: 55 }],
  ['from a covered face', sam(), { isCovered: true }],
  ['that matches only what was learned before', sam({ agreed: axis(2) }), {}],
])('learns nothing %s', (_, person, quality) => {
  expect(learnable(0.9, person, quality)).toBeNull();
});

it('learns nothing from a face that is nearly as like somebody else', () => {
  const face = resembling(1, 0.72, 2);
  expect(learnableViewOf(seen(face), [sam(), known('raj', 2)])).toBeNull();
});

it('gives one vote to each look, and none to a view that no longer fits the photos', () => {
  const [photo, later] = [axis(1), resembling(1, 0.6)];
  const template = templateWithLearned([photo, photo, photo], [later, axis(2)]);
  expect(scoreOf(template, later)).toBeCloseTo(scoreOf(template, photo));
  expect(scoreOf(template, axis(2))).toBe(0);
});

it('keeps ten views, and drops the older of the two most alike', () => {
  const views = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 3].map((look, at) => ({
    at,
    fingerprint: axis(look),
  }));
  expect(withoutMostRedundant(views, (view) => view.fingerprint).map(({ at }) => at)).toEqual([
    0, 1, 2, 4, 5, 6, 7, 8, 9, 10,
  ]);
});

it('asks more of a group photo, and gives no name twice or past a hold', () => {
  const people = [
    known('sam', 1),
    known('raj', 2),
    known('ana', 3),
    known('kid', 4, { hold: 'child' }),
  ];
  const faces = [
    resembling(1, 0.9),
    resembling(2, 0.63),
    resembling(3, 0.8),
    resembling(3, 0.9),
    axis(4),
    axis(5),
  ];
  expect(
    judgeGroupPhoto(
      faces.map((face) => seen(face)),
      people,
    ).map(({ state, person }) => `${state} ${person}`),
  ).toEqual([
    'confident sam',
    'maybe raj',
    'no-match undefined',
    'maybe ana',
    'maybe kid',
    'no-match undefined',
  ]);
});
