/** Seating plans: what each change does, and what becomes of a plan as its people and group change. */
import { useBrowserStorage } from './support/browser-storage';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changeMembership, renameGroup } from '$lib/core/people/circles/groups';
import { GROUP_SEAT } from '$lib/core/people/circles/seats';
import { blankDetails } from '$lib/core/people/details';
import { removePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { mergePeople } from '$lib/features/joining/merge';
import { firstLayoutFor, seatCountOf, tableFor } from '$lib/features/practice/seating/layout';
import {
  unseatedBy,
  withAllEmptied,
  withEmptied,
  withLayout,
  withRestFilled,
  withSwapped,
} from '$lib/features/practice/seating/moves';
import {
  groupGathering,
  planOf,
  rearrange,
  rearrangeIn,
  seatingPlanOf,
  todaysGathering,
} from '$lib/features/practice/seating/plan';
import { seatNamesOf } from '$lib/features/practice/seating/seat-names';
import { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { Device } from './support/device';
import { plant } from './support/plant';
import { unasked } from './support/records';

useBrowserStorage();

const CLASS = groupGathering('7B');
const rows = (rows, columns) => ({ shape: 'rows', rows, columns });

function addPupils(edit, ids, more = {}) {
  for (const id of ids) {
    const person = newPerson(id, { ...blankDetails(), name: id });
    edit.put(PERSON, { ...person, groups: ['7B'], ...more }, id);
  }
}

/** Six pupils, `a` to `f`, in two rows of three. */
function seatSix(edit) {
  addPupils(edit, 'abcdef');
  rearrangeIn(edit, CLASS, (plan) => withLayout(plan, rows(2, 3)));
  rearrangeIn(edit, CLASS, withRestFilled);
}

/** A plan's seats in order, with a dot for an empty one, and then those who have none. */
function drawn({ seats, unseated }) {
  const waiting = unseated.map(({ id }) => id).join('');
  return `${seats.map((person) => person?.id ?? '.').join('')} ${waiting}`.trim();
}

const planNow = (group = '7B') => drawn(seatingPlanOf(vault.records, group));

it('a new plan has a seat for each of up to 40 people', () => {
  for (let count = 1; count <= 45; count++) {
    const seats = seatCountOf(firstLayoutFor(count));
    expect(seats).toBeGreaterThanOrEqual(Math.min(count, 40));
    expect(seats).toBeLessThanOrEqual(40);
  }
});

describe('a change of layout', () => {
  it.each([
    ['keeps neighbours together', rows(2, 4), 'abc.def.', ''],
    ['unseats only those whose seat is gone', rows(3, 2), 'abde.. cf', 'cf'],
    ['keeps the order at a table', tableFor(4), 'abcd ef', 'ef'],
  ])('%s, and says who needs a new seat', (_, layout, after, losers) => {
    const edit = new Edit();
    seatSix(edit);
    expect(unseatedBy(planOf(edit, CLASS), layout).map(({ id }) => id)).toEqual([...losers]);
    rearrangeIn(edit, CLASS, (plan) => withLayout(plan, layout));
    expect(drawn(planOf(edit, CLASS))).toBe(after);
  });

  it('is remembered while nobody is seated', () => {
    const edit = new Edit();
    addPupils(edit, 'abc');
    rearrangeIn(edit, CLASS, (plan) => withLayout(plan, rows(4, 7)));
    expect(planOf(edit, CLASS).layout).toEqual(rows(4, 7));
  });
});

it('gives no two people the same words, and cuts a name only where the first is enough', () => {
  const edit = new Edit();
  const people = [
    ['Ana Silva'],
    ['Mr Patel'],
    ['Sam Okafor'],
    ['sam Reed'],
    ['Mei', { tappedTraits: { glasses: 'glasses' } }],
    ['Mei', { note: 'plays chess' }],
    ['Tom'],
    ['Tom'],
  ];
  people.forEach(([name, more], at) => addPupils(edit, [`p${at}`], { name, ...more }));
  const names = seatNamesOf(planOf(edit, CLASS));
  expect(people.map((_, at) => Object.values(names.get(`p${at}`)).join('|'))).toEqual([
    ...['Ana|', 'Mr Patel|', 'Sam Okafor|', 'sam Reed|'],
    ...['Mei|Glasses', 'Mei|plays chess', 'Tom|1', 'Tom|2'],
  ]);
});

describe("a group's plan", () => {
  async function start() {
    await vault.create();
    await vault.commit(seatSix);
  }

  it("follows the group's new name, and goes with the group", async () => {
    await start();
    await renameGroup('7B', '8B');
    expect(planNow('8B')).toBe('abcdef');
    await renameGroup('8B', '');
    expect(vault.records.ids(GROUP_SEAT)).toEqual([]);
  });

  it('gives way to the plan of a group that it is renamed into', async () => {
    await start();
    await vault.commit((edit) => addPupils(edit, 'xy', { groups: ['Choir'] }));
    await rearrange(groupGathering('Choir'), withRestFilled);
    await renameGroup('7B', 'Choir');
    expect(planNow('Choir')).toBe('xy.. abcdef');
  });

  it('forgets somebody who is removed or leaves the group', async () => {
    await start();
    await removePerson('a');
    await changeMembership('e', '7B', false);
    expect(planNow()).toBe('.bcd.f');
    expect(vault.records.ids(GROUP_SEAT)).toHaveLength(4);
  });

  it('keeps the seat of an entry that is merged into one with none', async () => {
    await start();
    await vault.commit((edit) => addPupils(edit, 'z', { groups: [] }));
    await mergePeople('b', 'z');
    expect(planNow()).toBe('azcdef');
  });
});

describe('on two devices', () => {
  function inStep() {
    const devices = [new Device(), new Device()];
    devices[0].commit(seatSix);
    devices[1].restore(devices[0].backUp());
    return devices;
  }
  const change = (device, move) => device.commit((edit) => rearrangeIn(edit, CLASS, move));
  const planOn = ({ records }) => drawn(planOf(records, CLASS));

  it('a swap on each, and a new layout on one, all arrive', () => {
    const [phone, laptop] = inStep();
    change(phone, (plan) => withSwapped(plan, 0, 1));
    change(laptop, (plan) => withSwapped(plan, 3, 5));
    phone.restore(laptop.backUp());
    expect(planOn(phone)).toBe('bacfed');
    change(phone, (plan) => withLayout(plan, rows(2, 4)));
    laptop.restore(phone.backUp());
    expect(planOn(laptop)).toBe('bac.fed.');
  });

  it('one seat given to two people goes to one, and the other is shown as having none', () => {
    const [phone, laptop] = inStep();
    change(phone, (plan) => withSwapped(plan, 0, 1));
    change(laptop, (plan) => withSwapped(plan, 1, 2));
    phone.restore(laptop.backUp());
    expect(planOn(phone)).toBe('ba.def c');
  });

  it('any changes end in one plan, with everybody in it once', () => {
    const seat = fc.nat(5);
    const move = fc.oneof(
      fc.tuple(seat, seat).map((pair) => (plan) => withSwapped(plan, ...pair)),
      seat.map((one) => (plan) => withEmptied(plan, one)),
      fc
        .constantFrom(rows(2, 2), rows(3, 4), tableFor(6))
        .map((to) => (plan) => withLayout(plan, to)),
      fc.constantFrom(withRestFilled, withAllEmptied),
    );
    const property = fc.property(fc.array(fc.tuple(fc.nat(1), move)), (steps) => {
      const devices = inStep();
      for (const [side, step] of steps) change(devices[side], step);
      devices[0].restore(devices[1].backUp());
      devices[1].restore(devices[0].backUp());
      expect(planOn(devices[0])).toBe(planOn(devices[1]));
      expect(planOn(devices[0]).match(/\w/g).sort().join('')).toBe('abcdef');
    });
    fc.assert(property, { seed: 31, numRuns: 20 });
  });
});

it('the seats of version 1 open at their table of 16, until 05:00', async () => {
  const seatAt = (id, seat) => ({ kind: 'day-plan', id, value: { until: 100, wearing: '', seat } });
  await plant([
    ...['A', 'B', 'C'].map((name) => unasked(name, { onTodaysList: true })),
    ...[seatAt('a', 15), seatAt('b', 1), seatAt('c', null)],
  ]);
  await vault.open();
  const roomAt = (time) =>
    planOf(
      vault.records,
      todaysGathering(() => time),
    );
  expect([roomAt(99).layout, drawn(roomAt(99))]).toEqual([tableFor(16), '.b.............a c']);
  expect(drawn(roomAt(100))).toBe('.... abc');
});
