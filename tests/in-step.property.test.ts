/** Random edits and removals on a phone and a laptop, which exchange backups. */
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { setInGroup } from '$lib/core/people/circles/groups';
import { setRelation } from '$lib/core/people/circles/relations';
import { CLIP } from '$lib/core/people/clips/clips';
import { blankDetails } from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON, RELATIONS } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { afterTap, TRAITS } from '$lib/core/traits/traits';
import { mergeEntries } from '$lib/features/joining/merge';
import { NOTE, notesIn } from '$lib/features/notes/note';
import { actionsFor } from '$lib/features/your-data/restore/arrivals';
import { DAY_MS, dayOf } from '$lib/platform/time/day';
import { Device } from './support/device';

const WORD = /w\d{7}/g;

/** Each step changes one person, and is given a word that is used nowhere else. */
const STEPS = {
  add: (edit, _, word) => addPerson(edit, `id-${word.slice(1)}`, word),
  rename: (edit, person, name) => changePerson(edit, person.id, withLine({ ...person, name })),
  describe: (edit, person, note) => changePerson(edit, person.id, withLine({ ...person, note })),
  cue: (edit, { id, cues }, hair, n) =>
    changePerson(edit, id, { cues: { ...cues, hair: n % 3 ? hair : '' } }),
  writeLine: (edit, { id, line }, text) =>
    changePerson(edit, id, { line: { ...line, text, edited: true } }),
  flip: (edit, { id, neverWhisper }) => changePerson(edit, id, { neverWhisper: !neverWhisper }),
  joinGroup: (edit, { id }, word) => setInGroup(edit, id, word, true),
  leaveGroup: (edit, { id, groups }) => setInGroup(edit, id, groups[0], false),
  relate(edit, { id }, _, n) {
    const other = nth(edit.ids(PERSON), n + 1);
    if (other !== id) setRelation(edit, id, other, n ? RELATIONS[n] : null);
  },
  writeNote: (edit, { id }, word) => putNote(edit, `${id}/n${word.slice(1)}`, word),
  editNote: (edit, { id }, word) =>
    notesIn(edit, id)
      .slice(0, 1)
      .forEach((note) => putNote(edit, note.id, word)),
  deleteNote: (edit, { id }) =>
    edit.removeAllUnder(
      ...notesIn(edit, id)
        .slice(0, 1)
        .map((note) => note.id),
    ),
  practise(edit, { id }, word) {
    const attempt = { at: Number(word.slice(1)), day: '2026-03-02', from: 'cues', rating: 'knew' };
    edit.put(TRIES, [...(edit.get(TRIES, id) ?? []), attempt], id);
  },
  record: (edit, { id }, data) =>
    edit.put(CLIP, { type: 'audio/webm', data, yesOn: '2026-03-02' }, `${id}/sign`),
  remove: (edit, { id }) => edit.removeAllUnder(id),
  merge: (edit, { id }, _, n) => mergeEntries(edit, id, nth(edit.ids(PERSON), n + 1)),
};

/** Steps that change how somebody looks. */
const LOOK_STEPS = {
  tap: (edit, { id, tappedTraits }, _, n) =>
    changePerson(edit, id, {
      tappedTraits: afterTap(tappedTraits, {}, { kind: 'hairColour', value: TRAITS.hairColour[n] }),
    }),
  forgetLook: (edit, { id, earlierLooks }) =>
    changePerson(edit, id, { earlierLooks: earlierLooks.slice(1) }),
  see: (edit, { id, lookDates }) =>
    changePerson(edit, id, { sawOn: dayOf(), lookDates: { ...lookDates, confirmed: dayOf() } }),
};
const EVERY_STEP = { ...STEPS, ...LOOK_STEPS };

const nth = (list, n) => list[n % list.length];
const addPerson = (edit, id, name) =>
  edit.put(PERSON, newPerson(id, withLine({ ...blankDetails(), name })), id);
const putNote = (edit, id, text) =>
  edit.put(NOTE, { kind: 'typed', at: 1, text, sentences: [{ id: 'a', text }] }, id);

/** All that a user could see. Lists whose order means nothing are sorted. */
function contentsOf({ records }) {
  const sorted = (list) => list.map((member) => JSON.stringify(member)).sort();
  const isShared = ({ kind }) => kind !== 'history' && kind !== 'device';
  return Object.fromEntries(
    records.entries.filter(isShared).map(({ kind, id, stored: { value } }) => {
      const { groups, relations, alsoCalled } = value;
      const lists = kind === 'person' && {
        groups: sorted(groups),
        relations: sorted(relations),
        alsoCalled: sorted(alsoCalled),
      };
      return [`${kind} ${id}`, lists ? { ...value, ...lists } : value];
    }),
  );
}

function wordsIn(device) {
  const tries = device.records.all(TRIES).flatMap((all) => all.map(({ at }) => `w${at}`));
  return new Set([...(JSON.stringify(contentsOf(device)).match(WORD) ?? []), ...tries]);
}

function restoreTwice(device, file) {
  device.restore(file);
  const { entries } = device.records;
  const asked = device
    .arrivalsFrom(file)
    .filter((one) => one.state !== 'same' && (one.isContested || actionsFor(one)[0] !== 'skip'));
  expect(asked).toEqual([]);
  device.restore(file);
  expect(device.records.entries).toEqual(entries);
}

/** Lives through the steps, and ends with backups both ways. */
function live(steps, stepNames) {
  const devices = [new Device(), new Device()];
  let count = 1_000_000;
  const newWord = () => `w${count++}`;
  devices[0].commit((edit) => ['a', 'b', 'c'].forEach((id) => addPerson(edit, id, newWord())));
  devices[1].restore(devices[0].backUp());

  const [written, deleted] = [wordsIn(devices[0]), new Set()];
  for (const [side, step, n] of steps) {
    // The laptop's clock is a year behind, and neither runs forward.
    vi.setSystemTime(Date.UTC(2027 - side, 0, 1) - (count % 100) * DAY_MS);
    const device = devices[side];
    const name = nth([...stepNames, 'restore', 'restore'], step);
    const person = nth(device.records.all(PERSON), n);
    if (name === 'restore') restoreTwice(device, devices[1 - side].backUp());
    else if (person) {
      const before = wordsIn(device);
      device.commit((edit) => EVERY_STEP[name](edit, person, newWord(), n));
      const after = wordsIn(device);
      for (const word of after) written.add(word);
      for (const word of before) if (!after.has(word)) deleted.add(word);
    }
  }
  restoreTwice(devices[0], devices[1].backUp());
  restoreTwice(devices[1], devices[0].backUp());
  return { devices, written, deleted };
}

const stepsOf = (sides) =>
  fc.array(fc.tuple(sides, fc.nat(30), fc.nat(5)), { maxLength: 20, size: 'max' });
const RUNS = Number(process.env.RUNS ?? 50);
/** Lives that a longer search has found to be hard. */
// prettier-ignore
const examples = [
  [[[0, 15, 0], [1, 26, 2]]],
  [[[0, 12, 2], [1, 15, 5], [1, 14, 0], [1, 16, 0], [0, 1, 0]]],
  [[[1, 14, 5], [1, 15, 3], [0, 19, 1], [0, 16, 0], [1, 14, 0]]],
  [[[0, 0, 0], [0, 3, 5], [0, 21, 2], [1, 16, 0], [0, 15, 5], [0, 15, 1]]],
  [[[0, 19, 4], [1, 15, 1], [1, 15, 3]]],
];

afterEach(() => vi.useRealTimers());

it.each([
  ['anything', Object.keys(STEPS)],
  ['looks', ['cue', 'tap', 'merge', ...Object.keys(LOOK_STEPS)]],
])(
  'leaves both copies equal after changes to %s, with every word that nobody deleted',
  (_, names) => {
    const property = fc.property(stepsOf(fc.nat(1)), (steps) => {
      const { devices, written, deleted } = live(steps, names);
      expect(contentsOf(devices[0])).toEqual(contentsOf(devices[1]));
      const kept = wordsIn(devices[0]);
      expect([...written].filter((word) => !deleted.has(word) && !kept.has(word))).toEqual([]);
    });
    fc.assert(property, { seed: 28, numRuns: RUNS, examples });
  },
);

it('asks nothing, and brings back nothing that was deleted, while only one side changes', () => {
  const property = fc.property(stepsOf(fc.constant(0)), (steps) => {
    const [phone, laptop] = live([], []).devices;
    steps.forEach(([, step, n], at) => {
      const person = nth(phone.records.all(PERSON), n);
      const change = nth(Object.values(EVERY_STEP), step);
      if (person) phone.commit((edit) => change(edit, person, `w${2_000_000 + at}`, n));
    });
    const [changed, old] = [contentsOf(phone), laptop.backUp()];
    const arrivals = [...laptop.arrivalsFrom(phone.backUp()), ...phone.arrivalsFrom(old)];
    expect(arrivals.filter((one) => one.conflicts?.length || one.isContested)).toEqual([]);
    laptop.restore(phone.backUp());
    phone.restore(old);
    expect([contentsOf(phone), contentsOf(laptop)]).toEqual([changed, changed]);
  });
  fc.assert(property, { seed: 28, numRuns: RUNS });
});
