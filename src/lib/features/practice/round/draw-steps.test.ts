import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fragmentForGroup, fragmentForPeople } from '$lib/core/people/circles/selection';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import { PERSON } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { addDays } from '$lib/platform/time/calendar';
import { Edit } from '$lib/platform/vault/records';
import { described } from '../../../../../tests/support/described';
import { Deck } from '../cards/deck';
import { scopeOf } from '../scope';
import { drawSteps } from './draw-steps';
import { afterAnswer } from './round';
import { sceneOf } from './scenes';
import { sidesOf } from './sides';

const TODAY = '2026-03-20';
const tried = (daysAgo, rating = 'knew', more = {}) => {
  const day = addDays(TODAY, -daysAgo);
  return { at: Date.parse(day), day, from: 'cues', rating, ...more };
};
const crowd = (count, fields) =>
  Array.from({ length: count }, (_, at) => described(`P${at}`, { voice: `v${at}`, ...fields }));

function draw(people, logs = {}, fragment = '') {
  const records = new Edit();
  for (const person of people) records.put(PERSON, person, person.id);
  for (const [id, tries] of Object.entries(logs)) records.put(TRIES, tries, id);
  const scope = scopeOf(fragment, new Deck(people), records);
  return { scope, records, steps: drawSteps(scope, records, TODAY) };
}
const idsOf = (steps, task) => steps.filter((step) => step.task === task).map(({ id }) => id);

it('shows seven of 60 new people, a few at a time, each before they are asked for', () => {
  const { steps } = draw(crowd(60));
  expect(steps.map(({ task }) => task[0]).join('')).toBe('mmmmaaaammmaaa');
  expect(idsOf(steps.slice(0, 8), 'answer').sort()).toEqual(
    idsOf(steps.slice(0, 4), 'meet').sort(),
  );
});

it('gives those who are due their place before anybody new', () => {
  const people = crowd(20);
  const logs = Object.fromEntries(people.slice(12).map(({ id }) => [id, [tried(30)]]));
  const { steps } = draw(people, logs);
  expect(idsOf(steps, 'answer')).toEqual(expect.arrayContaining(Object.keys(logs)));
  expect([idsOf(steps, 'answer').length, idsOf(steps, 'meet').length]).toEqual([10, 2]);
});

it('goes through a whole list in one round after another', () => {
  const people = crowd(20, { groups: ['7A'] });
  const logs = Object.fromEntries(people.map(({ id }) => [id, [tried(1)]]));
  const asked = [1, 2].flatMap(() => {
    const ids = idsOf(draw(people, logs, 'group=7A').steps, 'answer');
    for (const id of ids) logs[id] = [...logs[id], tried(0)];
    return ids;
  });
  expect(new Set(asked).size).toBe(20);
});

it('leaves out clothes on some cards of somebody known, and none of anybody else', () => {
  const isLasting = (...tries) => draw(crowd(1), { p0: tries }).steps[0].isLasting;
  const known = [tried(19), tried(15)];
  expect([isLasting(...known), isLasting(...known, tried(9))]).toEqual([true, false]);
  expect(isLasting(tried(19), tried(19))).toBe(false);
  expect(isLasting(...known, tried(9), tried(2, 'missed'))).toBe(false);
});

describe('a pair that was mixed up', () => {
  const people = crowd(30);
  const notDue = Object.fromEntries(people.map(({ id }) => [id, [tried(9), tried(1)]]));
  const mixUp = tried(19, 'missed', { takenFor: 'p29' });

  it('comes back together, though only one is due, and each is offered for the other', () => {
    const { steps, scope, records } = draw(people, { ...notDue, p20: [mixUp] });
    expect(idsOf(steps, 'answer').sort()).toEqual(['p20', 'p29']);
    const offeredFor = (id) =>
      sidesOf(scope.cardOf(id), scope)
        .choices(records)
        .map(({ person }) => person.id);
    expect(offeredFor('p20')).toContain('p29');
    expect(offeredFor('p29')).toContain('p20');
  });

  it('parts once the name has been known on two later days', () => {
    const { steps } = draw(people, { ...notDue, p20: [mixUp, tried(18), tried(17)] });
    expect(idsOf(steps, 'answer')).toEqual(['p20']);
  });

  it('comes once more at the end of the round, and only once', () => {
    const miss = { id: 'a', rating: 'missed', takenFor: 'b' };
    const first = afterAnswer({ steps: [{ task: 'answer', id: 'a' }], toLookAt: [] }, 0, miss);
    expect(idsOf(first.steps, 'answer')).toEqual(['a', 'b', 'a']);
    expect(afterAnswer(first, 2, { ...miss, takenFor: 'c' }).steps).toEqual(first.steps);
  });
});

describe('among random people', () => {
  const some = (...words) => fc.subarray(words).map((all) => all.join(' '));
  const anyPerson = fc.record({
    name: fc.constantFrom('Sam', 'Tom Brown', 'Claire Long', 'Ann', 'मोहन लाल'),
    clothes: some('brown', 'लाल', 'coat'),
    hair: some('long', 'blonde'),
    voice: some('deep'),
    whereMet: some('Sam', 'Ann', 'cafe'),
    note: some('Tom', 'dentist'),
    tappedTraits: fc.constantFrom({}, { height: 'tall' }, { hairColour: 'blonde' }),
    groups: fc.subarray(['7A', 'Year 8']),
    onTodaysList: fc.boolean(),
  });
  const anyPeople = fc
    .array(anyPerson, { minLength: 2, maxLength: 14, size: 'max' })
    .map((all) => all.map(({ name, ...rest }, at) => described(name, { ...rest, id: `p${at}` })));

  /** Judged from what the card shows, without the deck's own points. */
  function fits({ drawn, clues }, other) {
    const texts = { ...other, ...other.cues, groups: other.groups.join(', ') };
    const wordsOf = (text) => text.split(/[\s,…]+/).filter(Boolean);
    return (
      Object.entries(traitsOf(drawn)).every(([kind, value]) => traitsOf(other)[kind] === value) &&
      clues.every(({ source, text }) =>
        wordsOf(text).every((word) => wordsOf(texts[source]).includes(word)),
      )
    );
  }

  it('no card fits two', () => {
    let checked = 0;
    fc.assert(
      fc.property(anyPeople, (people) => {
        const deck = new Deck(people);
        const cards = people.flatMap(({ id }) => [deck.cardOf(id), deck.lastingCardOf(id)]);
        for (const card of cards.filter(Boolean)) {
          expect(people.filter((other) => other !== card.person && fits(card, other))).toEqual([]);
          checked++;
        }
      }),
      { seed: 1 },
    );
    expect(checked).toBeGreaterThan(300);
  });

  it('"Practise these" asks for and offers nobody from outside, and accounts for all inside', () => {
    const lists = fc.constantFrom(
      ['today', ({ onTodaysList }) => onTodaysList],
      [fragmentForGroup('Year 8'), ({ groups }) => groups.includes('Year 8')],
      [fragmentForPeople(['p0', 'p1', 'p3']), ({ id }) => ['p0', 'p1', 'p3'].includes(id)],
    );
    fc.assert(
      fc.property(anyPeople, lists, (people, [fragment, isInside]) => {
        const mixUps = people
          .slice(1)
          .map(({ id }, at) => [id, [tried(2, 'missed', { takenFor: `p${at}` })]]);
        const { steps, scope, records } = draw(people, Object.fromEntries(mixUps), fragment);
        const round = afterAnswer({ steps, toLookAt: [] }, 0, {
          id: steps[0]?.id,
          rating: 'missed',
          takenFor: people.find((person) => !isInside(person))?.id,
        });
        const scenes = round.steps.flatMap((step) => sceneOf(step, scope) ?? []);
        const offered = scope.cards.flatMap(
          (card) => sidesOf(card, scope).choices?.(records) ?? [],
        );
        const met = [
          ...scenes.flatMap(({ card, person, other }) => card?.person ?? [person, other]),
          ...offered.map(({ person }) => person),
        ];
        expect(met.filter((person) => !isInside(person))).toEqual([]);
        expect(scope.cards.length + scope.withoutCard.length).toBe(people.filter(isInside).length);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
