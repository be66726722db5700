import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { relationsText } from '$lib/core/people/circles/relations';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { finishDraft } from '$lib/core/people/drafts/draft';
import { everybody } from '$lib/core/people/people';
import { listedFromCards, startFromCard } from '$lib/features/helper/cards';
import { cardsFile, cardsIn } from '$lib/features/helper/cards-file';
import { notesIn } from '$lib/features/notes/note';
import { vault } from '$lib/platform/vault/vault.svelte';
import { addList, namesakeFinder, undoList } from './add-list';
import { readListText } from './read-list';
import { peopleOf } from './table';

useBrowserStorage();
beforeEach(() => vault.create());

function add(people, group = '', isForToday = false) {
  const namesakeOf = namesakeFinder(everybody());
  const choices = people.map((person) => ({
    person,
    existing: namesakeOf(person.details.name)?.id,
  }));
  return addList(choices, group, isForToday);
}
const paste = async (text, ...rest) => add(peopleOf(await readListText(text)), ...rest);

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
