import { expect, it } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { newPerson } from '$lib/core/people/person';
import { cardsFor } from './cards';
import { withoutName } from './hide-name';
import { judgeName, namesToPick } from './name-answers';

function person(name, { clothes = '', ...rest } = {}) {
  const blank = blankDetails();
  return { ...newPerson(name, { ...blank, name, cues: { ...blank.cues, clothes } }), ...rest };
}
const textsOf = (card) => card.clues.map(({ text }) => text);

it.each([
  ["SAM's same old hat", 'Sam', '… same old hat'],
  ['Rajbhai at Patels', 'Mr Raj Patel', '… at …'],
  ["O'Neil farm", "Jo O'Neil", '… farm'],
  ['રાજની દુકાન', 'રાજ', '… દુકાન'],
  ['आशा का घर', 'आशा जी', '… का घर'],
  ['Ramesh ની દુકાન', 'રમેશભાઈ', '… ની દુકાન'],
  ['आनंद की दुकान', 'आनन्द', '… की दुकान'],
  ['પ્રિયાની બહેન', 'Priya Shah', '… બહેન'],
  ['小明的帽子', '小明', '…的帽子'],
])('hides the name in %s', (text, name, shown) => expect(withoutName(text, name)).toBe(shown));

it('falls back on the note, then the photo, and leaves out somebody with neither', () => {
  const cards = cardsFor(
    [
      person('Ann', { clothes: 'red hat', note: 'my aunt' }),
      person('Bo', { note: 'my dentist' }),
      person('Cy', { face: {} }),
      person('Di', { clothes: 'Di' }),
    ],
    'cues',
  );
  expect(cards.map((card) => [card.id, card.from, textsOf(card)])).toEqual([
    ['Ann', 'cues', ['red hat']],
    ['Bo', 'cues', ['my dentist']],
    ['Cy', 'photo', []],
  ]);
});

it('tells the same cues apart by the note, or else takes either name', () => {
  const people = [
    person('Ann', { clothes: 'red hat', note: 'my aunt' }),
    person('Bo', { clothes: 'Red Hat' }),
    person('Cy', { clothes: 'blue coat' }),
  ];
  const [ann, bo] = cardsFor(people, 'cues');
  expect(textsOf(ann)).toEqual(['red hat', 'my aunt']);
  expect([judgeName('Bo', ann, people), judgeName('Ann', bo, people)]).toEqual(['wrong', 'right']);
  expect(namesToPick(bo, people).sort()).toEqual(['Bo', 'Cy']);
});
