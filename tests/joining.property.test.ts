/** Two random entries of one person, joined in each of the five ways. */
import { useBrowserStorage } from './support/browser-storage';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CLIP } from '$lib/core/people/clips/clips';
import { changePlan } from '$lib/core/people/day-plan';
import { blankDetails, CUE_KINDS, detailsOf } from '$lib/core/people/details';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { withLine } from '$lib/core/people/line/line-writer';
import { newPerson, ownerOf, PERSON } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { askByLink, REQUEST, requestsTo } from '$lib/features/consent/requests';
import { listedFromCards, markCardUsed } from '$lib/features/helper/cards';
import { mergePeople } from '$lib/features/joining/merge';
import { addList } from '$lib/features/lists/add-list';
import { NOTE } from '$lib/features/notes/note';
import { snapshotOf, takeSnapshot } from '$lib/features/your-data/backup/contents';
import { readSnapshot, writeSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { jsonExport } from '$lib/features/your-data/exports/readable-export';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restoreFile } from '$lib/features/your-data/restore/restore';
import { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

useBrowserStorage();

const PARTS = [
  ...['note', 'whereMet', ...CUE_KINDS, 'line', 'nameSign', 'alsoCalled', 'group', 'relation'],
  ...['talk', 'typing', 'try', 'clip', 'request', 'wearing', 'tap', 'earlierLook'],
];
const RELATIVE = { mine: 'sister', them: 'mother' };
const HAIR = { mine: 'grey', them: 'red' };
const TOKEN = 'RRRRRRRRRRRR';

/** Stores an entry whose every part is a word of its own, such as `mineHair`, ending in `Zz`. */
function putEntry(edit, id, side, parts, name = `${side}NameZz`) {
  const has = (part) => parts.includes(part);
  const word = (part) => (has(part) ? `${side}${part}Zz` : '');
  const details = withLine({
    ...blankDetails(),
    name,
    note: word('note'),
    whereMet: word('whereMet'),
    cues: Object.fromEntries(CUE_KINDS.map((kind) => [kind, word(kind)])),
    tappedTraits: has('tap') ? { hairColour: HAIR[side] } : {},
    line: { text: word('line'), style: 'short', edited: has('line') },
  });
  const person = {
    ...newPerson(id, details),
    nameSign: word('nameSign'),
    alsoCalled: [word('alsoCalled')].filter(Boolean),
    earlierLooks: has('earlierLook')
      ? [{ until: '2026-03-02', cues: { hair: word('earlierLook') }, traits: {} }]
      : [],
    groups: [word('group')].filter(Boolean),
    relations: has('relation') ? [{ is: RELATIVE[side], to: side }] : [],
  };
  edit.put(PERSON, person, id);
  const text = word('talk');
  if (text) edit.put(NOTE, { kind: 'typed', at: 1, text, sentences: [] }, `${id}/talk`);
  if (has('typing')) edit.put(TYPING, JSON.stringify(word('typing')), `${id}/note`);
  const attempt = { at: side === 'mine' ? 1 : 2, day: '2026-03-02', from: 'cues', rating: 'knew' };
  if (has('try')) edit.put(TRIES, [attempt], id);
  const clip = { type: 'audio/webm', data: `${side}ClipsZZz`, yesOn: '2026-03-02' };
  if (has('clip')) edit.put(CLIP, clip, `${id}/sign`);
  if (has('request')) askByLink(edit, id);
  if (has('wearing')) changePlan(edit, id, { wearing: word('wearing') });
  return person;
}

/** The words, taps, tries, relations and open requests that are filed under these ids. */
function holdings(records, ...ids) {
  const filed = records.entries.filter(({ id }) => ids.includes(ownerOf(id)));
  const text = JSON.stringify(filed.filter(({ kind }) => kind !== REQUEST.name));
  return [
    ...(text.match(/(mine|them)[a-zA-Z]*?Zz/g) ?? []),
    ...(text.toLowerCase().match(/\b(grey|red)\b/g) ?? []),
    ...ids.flatMap((id) => [
      ...(records.get(TRIES, id) ?? []).map(({ at }) => `try ${at}`),
      ...(records.get(PERSON, id)?.relations ?? []).map(({ is, to }) => `${is} of ${to}`),
      ...requestsTo(records, id).map(({ token, terms }) => `${token} ${terms?.name}`),
    ]),
  ];
}

const only = (parts, ...allowed) => parts.filter((part) => allowed.flat().includes(part));

async function restoreAsSame(file) {
  const choices = { ...firstChoices(file, vault.records), actions: { other: 'merge' } };
  await restoreFile(file, choices);
}

/** Each way joins another entry to `sam`, and returns what that entry held. */
const WAYS = {
  async merge(parts) {
    const held = await vault.commit((edit) => {
      putEntry(edit, 'other', 'them', parts);
      return holdings(edit, 'other');
    });
    await mergePeople('other', 'sam');
    return held;
  },
  async list(parts) {
    const row = new Edit();
    const own = only(parts, 'note', 'whereMet', CUE_KINDS, 'tap', 'line', 'group');
    const person = putEntry(row, 'other', 'them', own);
    const listed = { details: detailsOf(person), groups: person.groups, overflow: 'themLongZz' };
    await addList([{ person: listed, existing: 'sam' }], '', false);
    return [...holdings(row, 'other'), listed.overflow];
  },
  async card(parts) {
    const row = new Edit();
    const own = only(parts, 'note', 'whereMet', CUE_KINDS, 'tap', 'relation');
    const { name, note, whereMet, cues, tappedTraits, relations } = putEntry(
      row,
      'other',
      'them',
      own,
    );
    const relation = relations[0] ? { is: relations[0].is, to: TOKEN } : null;
    const card = { token: 'CCCCCCCCCCCC', name, note, whereMet, cues, tappedTraits, relation };
    await vault.commit((edit) => markCardUsed(edit, 'them', { token: TOKEN, relation: null }));
    const [person] = listedFromCards(vault.records, [card]);
    await addList([{ person, existing: 'sam' }], '', false);
    return holdings(row, 'other');
  },
  /** The file has a namesake, or the same id with no history, as a released backup does. */
  async restore(parts, id) {
    const file = fileWith(parts, id);
    await restoreAsSame({ ...readSnapshot(writeSnapshot(file)), isBackup: true });
    return holdings(file.records, id);
  },
  async import(parts, id) {
    const file = readSnapshot(await jsonExport(fileWith(parts, id)).text());
    await restoreAsSame(file);
    return holdings(file.records, id);
  },
};

function fileWith(parts, id) {
  const edit = new Edit();
  // Unsaved typing about somebody who is on both devices stays on its own.
  if (id === 'sam')
    putEntry(
      edit,
      id,
      'them',
      parts.filter((part) => part !== 'typing'),
    );
  else putEntry(edit, id, 'them', parts, 'mineNameZz');
  return snapshotOf(edit);
}

it.each(Object.keys(WAYS))('%s loses nothing of either entry', async (way) => {
  await vault.create();
  const parts = fc.subarray(PARTS);
  const ids = fc.constantFrom('sam', 'other');
  const property = fc.asyncProperty(parts, parts, ids, async (mine, theirs, id) => {
    await vault.commit((edit) => edit.removeAllUnder(...edit.ids(PERSON)));
    const before = await vault.commit((edit) => {
      for (const entry of edit.entries) edit.apply({ ...entry, slot: null });
      for (const id of Object.keys(RELATIVE))
        edit.put(PERSON, newPerson(id, { ...blankDetails(), name: id }), id);
      putEntry(edit, 'sam', 'mine', mine);
      return holdings(edit, 'sam');
    });
    const brought = await WAYS[way](theirs, id);
    const { records } = await takeSnapshot();
    expect(records.ids(PERSON).sort()).toEqual(['mine', 'sam', 'them']);
    const after = holdings(records, 'sam');
    expect([...before, ...brought].filter((held) => !after.includes(held))).toEqual([]);
  });
  const everything = ['sam', 'other'].map((id) => [PARTS, PARTS, id]);
  await fc.assert(property, { seed: 28, numRuns: 10, examples: everything });
});
