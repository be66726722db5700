import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { relationsText } from '$lib/core/people/circles/relations';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { finishDraft } from '$lib/core/people/drafts/draft';
import { changePerson, everybody } from '$lib/core/people/people';
import { listedFromCards, startFromCard } from '$lib/features/helper/cards';
import { cardsFile, cardsIn } from '$lib/features/helper/cards-file';
import { newNoteId, notesIn } from '$lib/features/notes/note';
import { putTypedNote } from '$lib/features/notes/typed-note';
import { vault } from '$lib/platform/vault/vault.svelte';
import { addList, undoList } from './add-list';
import { isLikelySame } from './namesakes';
import { previewRows } from './preview/preview-rows';
import { listsInText } from './read-list';
import { peopleOf } from './table';
import { addedBy, latestListIn, takeListBack } from './undo/kept-lists';

useBrowserStorage();
beforeEach(() => vault.create());

function add(people, group = '', isForToday = false) {
  const choices = previewRows(people, everybody()).map(({ person, namesake }) => ({
    person,
    existing: namesake && isLikelySame(person, namesake, group) ? namesake.id : undefined,
  }));
  return addList(choices, group, isForToday);
}
const paste = async (text, ...rest) => add(peopleOf(listsInText(text)[0]), ...rest);

it('puts somebody already there into the group, in any script, and undoes all of it', async () => {
  await paste('Priya Shah\nBen', 'Work');
  const before = everybody();
  const list = await paste('प्रिया शाह\nPriya Mehta', 'choir', true);
  expect(everybody().map(({ name, groups, onTodaysList }) => [name, groups, onTodaysList])).toEqual(
    [
      ['Ben', ['Work'], false],
      ['Priya Mehta', ['choir'], true],
      ['Priya Shah', ['Work', 'choir'], true],
    ],
  );
  await undoList(list);
  expect(everybody()).toEqual(before);
});

it("takes an earlier day's people off Today as it fills it, and keeps today's", async () => {
  const listed = () => everybody().flatMap(({ name, onTodaysList }) => (onTodaysList ? name : []));
  await paste('Ana Silva', '', true);
  await paste('Ben Okafor');
  await vault.commit((edit) => changePerson(edit, everybody()[1].id, { onTodaysList: true }));
  const list = await paste('Cy Mehta', '', true);
  expect(listed()).toEqual(['Ana Silva', 'Cy Mehta']);
  await undoList(list);
  expect(listed()).toEqual(['Ana Silva', 'Ben Okafor']);
});

it.each([
  ['Priya,accounts', 'Work', 'Priya,alto', 'Choir', 2],
  ['Priya,accounts', '', 'Priya,alto', '', 2],
  ['Priya,your sister', '', 'Priya,', '7B', 2],
  ['Priya,', '7B', 'प्रिया,', '8A', 2],
  ['Priya,accounts', 'Work', 'Priya,payroll', ' work ', 1],
  ['Priya,accounts', 'Work', 'Priya,Accounts', 'Party', 1],
  ['Priya,accounts', 'Work', 'Priya,', '', 1],
  ['Priya,', '', 'Priya,alto', 'Choir', 1],
  ['Priya Shah,accounts', 'Work', 'Priya Shah,alto', 'Choir', 1],
])('takes "%s" of "%s" and "%s" of "%s" for %i', async (first, its, second, other, count) => {
  await paste(`Name,Note\n${first}`, its);
  await paste(`Name,Note\n${second}`, other);
  expect(everybody()).toHaveLength(count);
});

it('gives a row to the namesake of its own class', async () => {
  await paste('Name,Class\nAsha Rao,7B\nAsha Rao,8A');
  const second = everybody()[1];
  await paste(`Name,Class,Note\nAsha Rao,${second.groups[0]},plays cello`);
  expect(everybody().flatMap(({ id, note }) => (note ? id : []))).toEqual([second.id]);
});

it('takes a group as it is already spelt', async () => {
  await paste('Ana', 'Work');
  expect((await paste('Ben', ' work ')).group).toBe('Work');
});

it('adds a thousand, and then nobody', async () => {
  await paste(Array.from({ length: 999 }, (_, at) => `Guest${at}`).join('\n'));
  expect(await paste('Ana\nBen')).toBeNull();
  await paste('Ana');
  expect(everybody()).toHaveLength(1000);
}, 30_000);

it('keeps as a note what is too long for its field', async () => {
  const story = 'met on the long walk '.repeat(20).trim();
  await paste(`Name,Note\nAna,${story}`);
  expect(notesIn(vault.records)).toMatchObject([{ note: { text: story } }]);
});

it("adds the cards of a helper's file of version 1 once, with their relations", async () => {
  const cards = await cardsIn(new Blob([readFileSync('tests/fixtures/cards/cards-1.txt')]));
  expect(await cardsIn(cardsFile(cards))).toEqual(cards);
  await add(listedFromCards(vault.records, cards));
  expect(everybody().map(({ id }) => relationsText(id, everybody()))).toEqual([
    'Wife of રમેશભાઈ',
    'Married to Wanda',
  ]);
  expect(listedFromCards(vault.records, cards)).toEqual([]);
});

it('joins a row to the same person without loss, once, and undoes that too', async () => {
  await paste('Name,Clothes\nPriya Shah,red sari');
  const before = everybody();
  const row = 'Name,Note,Clothes,Hair\nप्रिया शाह,from the choir,blue coat,long plait';
  const list = await paste(row);
  await paste(row);
  expect(everybody()).toMatchObject([
    {
      alsoCalled: ['प्रिया शाह'],
      line: { text: 'Priya Shah, from the choir.' },
      cues: { clothes: 'red sari', hair: 'long plait' },
    },
  ]);
  expect(notesIn(vault.records)).toMatchObject([{ note: { text: 'Clothes: blue coat' } }]);
  await undoList(list);
  expect([everybody(), notesIn(vault.records)]).toEqual([before, []]);
});

it('gives somebody already there the cue and relation on their card', async () => {
  await paste('Wanda');
  const cards = await cardsIn(new Blob([readFileSync('tests/fixtures/cards/cards-1.txt')]));
  await add(listedFromCards(vault.records, cards));
  const [wanda] = everybody();
  expect(wanda.cues).toEqual(cards.find(({ name }) => name === 'Wanda').cues);
  expect(relationsText(wanda.id, everybody())).toBe('Wife of રમેશભાઈ');
  expect(listedFromCards(vault.records, cards)).toEqual([]);
});

it.each([false, true])('keeps a relation card by card, reversed: %s', async (isReversed) => {
  const cards = await cardsIn(new Blob([readFileSync('tests/fixtures/cards/cards-1.txt')]));
  for (const card of isReversed ? cards.toReversed() : cards)
    await finishDraft(await startFromCard(card, [card]));
  expect(relationsText(everybody()[0].id, everybody())).toBe('Wife of રમેશભાઈ');
});

it('adds a list once when two tabs accept it, with both of its Sams', async () => {
  const choices = peopleOf(listsInText('Sam\nAna, design\nSam')[0]).map((person) => ({ person }));
  const seen = everybody();
  await Promise.all([addList(choices, 'Work', false, seen), addList(choices, 'Work', false, seen)]);
  expect(everybody().map(({ name }) => name)).toEqual(['Ana', 'Sam', 'Sam']);
});

it('offers somebody already there to one of two rows with their name', async () => {
  await paste('Sam, choir');
  expect((await paste('Sam\nSam')).added).toHaveLength(1);
});

it('undoes a list later, and keeps whoever the user has added to since', async () => {
  await paste('Tom');
  await paste('Tom\nAna\nBen\nCy\nDee', 'Work');
  const [ana, ben, cy] = everybody();
  await vault.commit((edit) => {
    putTypedNote(edit, newNoteId(ana.id), 'Has a boat');
    changePerson(edit, ben.id, { whereMet: 'the lift' });
    changePerson(edit, cy.id, { onTodaysList: true });
  });
  const list = latestListIn(vault.records, 'Work');
  expect(JSON.stringify(list)).not.toMatch(/Ana|Tom/);
  expect(addedBy(vault.records, list).touched.map(({ name }) => name)).toEqual(['Ana', 'Ben']);

  await vault.commit((edit) => takeListBack(edit, list));
  expect(everybody().map(({ name, groups }) => [name, groups])).toEqual([
    ['Ana', ['Work']],
    ['Ben', ['Work']],
    ['Tom', []],
  ]);
  expect(latestListIn(vault.records, 'Work')).toBeUndefined();
});
