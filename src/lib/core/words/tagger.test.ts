import { expect, it } from 'vitest';
import { taggerFor } from './tagger';
import { RELATIVES } from './vocabulary/relatives';

const tag = taggerFor(
  [{ relative: RELATIVES, place: 'gym મંદિર', hair: 'haired', pronoun: 'it' }, { hair: 'gym' }],
  ['relative', 'place', 'hair'],
);

it.each([
  ['Sister', ['relative'], undefined],
  ['gym', ['place', 'hair'], undefined],
  ['sisters', ['relative'], 'plural'],
  ['sister’s', ['relative'], 'of'],
  ['grey-haired', ['hair'], undefined],
  ['મંદિરમાં', ['place'], 'in'],
  ['મંદિરે', ['place'], 'by'],
  ['દીકરીની', ['relative'], 'of'],
  ["it's", [], 'of'],
  ['Zorp', [], undefined],
])('tags %s', (text, tags, ending) => {
  const [word] = tag(text);
  expect([word.text, word.tags, word.ending]).toEqual([text, tags, ending]);
});
