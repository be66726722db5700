import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { relationsText } from '$lib/core/people/circles/relations';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { changePerson, everybody } from '$lib/core/people/people';
import { listedFromCards } from '$lib/features/helper/cards';
import { cardsFile, cardsIn } from '$lib/features/helper/cards-file';
import { notesIn } from '$lib/features/notes/note';
import { mergePeople } from '$lib/features/people/profile/merge';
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

it('loses no word when a sighting turns out to be somebody known', async () => {
  const { added } = await paste(
    'Name,Clothes,Hair,Group\nTall man,green parka,grey,Gate\nTom,blue suit,,Work',
  );
  await vault.commit((edit) => mergePeople(edit, ...added));
  expect(everybody()).toMatchObject([
    { name: 'Tom', cues: { clothes: 'blue suit', hair: 'grey' }, groups: ['Work', 'Gate'] },
  ]);
  expect(notesIn(vault.records)).toMatchObject([{ note: { text: 'Tall man, green parka' } }]);
});

it("keeps a merged entry's own line, and writes the other's from the new note", async () => {
  const { added } = await paste('Name,Note\nTall man,from the gate\nTom,');
  await vault.commit((edit) => {
    changePerson(edit, added[0], { line: { text: 'The tall one.', style: 'short', edited: true } });
    mergePeople(edit, ...added);
  });
  expect(everybody()).toMatchObject([{ line: { text: 'Tom, from the gate.' } }]);
  expect(notesIn(vault.records)).toMatchObject([{ note: { text: 'Tall man, The tall one.' } }]);
});
