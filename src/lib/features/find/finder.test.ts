import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { blankDraft } from '$lib/core/people/drafts/draft';
import { newPerson } from '$lib/core/people/person';
import { Records } from '$lib/platform/vault/records';
import { finderFor, loadThesaurus } from './find-people';

const thesaurus = await loadThesaurus();

const named = (name, cues = {}, note = '') =>
  newPerson('id', { ...blankDetails(), name, note, cues: { ...blankDetails().cues, ...cues } });
const finderOf = (people, drafts = []) =>
  finderFor({ people, drafts, notes: [] }, new Records(), thesaurus);
const find = (people, query, tapped = {}) => finderOf(people).find(query, tapped);
const isFound = (person, query) => find([person], query).length > 0;
const namesOf = (hits) => hits.map(({ item }) => item.name);
const fitting = (hits) => namesOf(hits.filter(({ fits }) => fits));

/** The first hit, which must be the same in either order, so that a tie can't pass. */
function firstOf(people, query, tapped = {}) {
  const [one, other] = [people, people.toReversed()].map((all) => find(all, query, tapped)[0]);
  expect(one.item).toBe(other.item);
  return one.item.name;
}

it.each([
  ['José', 'Jose\u0301'],
  ['Jose\u0301', 'JOSÉ'],
  ['José', '  jose '],
  ['ज़ोया', 'जोया'],
  ['\u095bोया', 'ज\u093cोया'],
  ['હેતલબેન', 'હેતલ'],
  ['Sam ❤️', '❤'],
  ["O'Neil", 'o’neil'],
  ['<b>Sam</b>', '<b>'],
  ['Łucja Nowak', 'lucja'],
  ["Nora O'Dell", 'odell'],
  ['आनन्द', 'आनंद'],
  ['=1+1', '=1+1'],
  ['Ramkumar', 'ram kumar '],
  ['Sai Krishna', 'saikrishna'],
  ['Mary-Jane', 'maryjane'],
  ['Maryjane', 'Mary-Jane'],
  ['王小明', '小明'],
  ['Bina Shah', 'bina shah'],
])('%s is found by %s', (name, query) => {
  expect(isFound(named(name), query)).toBe(true);
});

it.each([
  ['Sam', '.*'],
  ['राम', 'रीम'],
  ['Neela', 'blue'],
  ['Sam Green', 'green jacket'],
])('%s is not found by %s', (name, query) => {
  expect(isFound(named(name), query)).toBe(false);
});

it('finds words from the place and the cues, in any order', () => {
  const raj = { ...named('Raj'), whereMet: 'The river path' };
  raj.cues.clothes = 'green parka';
  expect(isFound(raj, 'Parka, river')).toBe(true);
});

it('finds any name by itself, composed or decomposed', () => {
  const property = fc.property(
    fc.string({ unit: 'grapheme' }).filter((name) => /\p{L}/u.test(name)),
    (name) => isFound(named(name.normalize('NFC')), name.normalize('NFD')),
  );
  fc.assert(property, { seed: 1 });
});

const GATE = [
  named('Tom', { build: 'tall', beard: 'short and grey', clothes: 'green parka' }),
  named('Ed', { build: 'tall', clothes: 'red jacket', walk: 'green boots' }, 'no beard'),
  named('Ria', { clothes: 'लाल साड़ी', glasses: 'round' }),
  named('Vik', { beard: 'thin moustache' }),
  named('Hetal', { hair: 'લાંબો ચોટલો' }),
];

it.each([
  ['tall bearded man green parka', 'Tom'],
  ['green coat', 'Tom'],
  ['beard', 'Tom'],
  ['लंबा दाढ़ी वाला', 'Tom'],
  ['red saree', 'Ria'],
  ['specs', 'Ria'],
  ['laal sadi', 'Ria'],
  ['long plait', 'Hetal'],
  ['હેતલબેન', 'Hetal'],
  ['green pakra', 'Tom'],
])('"%s" finds %s first', (query, name) => {
  expect(find(GATE, query)[0].item.name).toBe(name);
});

it('finds hair that was written under Clothes', () => {
  expect(fitting(find([named('Sam', { clothes: 'Long plait' })], 'plait'))).toEqual(['Sam']);
});

it("doesn't find somebody by what they lack", () => {
  expect(find(GATE, 'beard').map(({ item }) => item.name)).not.toContain('Ed');
});

it('marks the words that matched', () => {
  expect(find(GATE, 'coat')[0].excerpts()).toEqual([{ text: 'red jacket', marks: [[4, 10]] }]);
});

describe('traits', () => {
  const ANNA = named('Anna', { hair: 'ponytail', glasses: "doesn't wear glasses" });
  const BETH = named('Beth', { hair: 'ponytail', glasses: 'round' });
  const CARA = named('Cara', { hair: 'ponytail' });

  it.each(['hair up, no specs', 'बाल बंधे हुए, चश्मा नहीं', 'અંબોડો, ચશ્માં નથી'])(
    'puts agreement before a gap, and a gap before a clash, for "%s"',
    (query) => {
      const hits = find([BETH, CARA, ANNA], query);
      expect(namesOf(hits)).toEqual(['Anna', 'Cara', 'Beth']);
      expect(fitting(hits)).toEqual(['Anna']);
    },
  );

  it.each([
    [{ beard: 'clean-shaven' }, 'beard'],
    [{ beard: 'bushy beard' }, 'clean-shaven'],
    [{ glasses: 'none' }, 'glasses'],
    [{ glasses: 'round' }, 'no glasses'],
    [{ clothes: 'never wears a tie' }, 'tie'],
    [{ clothes: 'टोपी नहीं पहनते' }, 'hat'],
    [{ hair: 'short' }, 'short man'],
  ])("doesn't find %o by %s", (cues, query) => {
    expect(isFound(named('Sam', cues), query)).toBe(false);
  });

  it('finds somebody who was described by taps alone', () => {
    const tapped = { ...named('Dev'), tappedTraits: { headwear: 'turban' } };
    expect(fitting(find([ANNA, tapped], 'पगड़ी'))).toEqual(['Dev']);
  });

  it('says what it read, from a heap of words too', () => {
    expect(finderOf([]).traitsIn('tall Scottish teacher no specs')).toEqual({
      height: 'tall',
      glasses: 'none',
    });
  });

  it.each(['ચશ્માં વગરની છોકરી', 'lambi aurat bina chashme ki'])(
    'reads the denial in "%s"',
    (query) => {
      expect(finderOf([]).traitsIn(query).glasses).toBe('none');
    },
  );

  it('takes a beard as a sign of a man', () => {
    const people = [named('Al', { build: 'tall', beard: 'full' }), named('Jo', { build: 'tall' })];
    expect(firstOf(people, 'tall woman')).toBe('Jo');
  });

  it('takes a word for a name where it is one', () => {
    const people = [named('Tom Short', { build: 'tall' }), named('Tom Reed', { build: 'short' })];
    expect(fitting(find(people, 'tom short'))[0]).toBe('Tom Short');
  });

  it('reorders by a tap, and hides nobody', () => {
    const hits = find([ANNA, BETH, CARA, named('Dev')], 'ponytail', { glasses: 'glasses' });
    expect(namesOf(hits)).toEqual(['Beth', 'Cara', 'Anna']);
    expect(fitting(hits)).toEqual(['Beth']);
  });

  it('puts everybody in order by taps alone', () => {
    expect(namesOf(find([BETH, CARA, ANNA], '', { glasses: 'none' }))).toEqual([
      'Anna',
      'Cara',
      'Beth',
    ]);
  });

  it('lets a tap correct what it read, or take it back', () => {
    expect(firstOf([ANNA, BETH], 'ponytail no specs', { glasses: 'glasses' })).toBe('Beth');
    expect(fitting(find([ANNA, BETH], 'ponytail no specs', { glasses: null }))).toHaveLength(2);
  });
});

describe('a colour', () => {
  it('belongs to its thing', () => {
    const people = [
      named('Owen', { clothes: 'grey hoodie', hair: 'red curls', glasses: 'yes' }),
      named('Sheila', { hair: 'silver', glasses: 'red' }),
    ];
    expect(firstOf(people, 'grey hair red glasses')).toBe('Sheila');
  });

  it.each(['yellow raincoat curly', 'tall woman curly yellow raincoat'])(
    'keeps a blonde in a blue coat from fitting "%s"',
    (query) => {
      const beth = named(
        'Beth',
        { clothes: 'blue coat', hair: 'blonde, curly', build: 'tall' },
        'a woman',
      );
      expect(find([beth], query)).toMatchObject([{ fits: false }]);
    },
  );

  it("isn't contradicted by its shade", () => {
    const sam = named('Sam', { clothes: 'green wool coat' });
    expect(fitting(find([sam], 'dark green wool coat'))).toEqual(['Sam']);
  });

  it('is understood in Hindi that is written in Latin letters', () => {
    const people = [
      named('Sonu', { clothes: 'laal topi, kaali jacket' }),
      named('Monu', { clothes: 'kaali topi, laal jacket' }),
    ];
    expect(firstOf(people, 'red cap')).toBe('Sonu');
  });
});

it.each(['his wife has a tattoo', 'used to have a tattoo'])('counts "%s" for less', (note) => {
  const people = [named('Al', {}, note), named('Bo', {}, 'has a tattoo')];
  expect(firstOf(people, 'tattoo')).toBe('Bo');
  expect(fitting(find(people, 'tattoo'))).toEqual(['Bo']);
});

describe('an earlier look', () => {
  const earlier = (look) => ({
    ...named('Meg', { hair: 'red' }),
    earlierLooks: [{ until: '2019-04-09', ...look }],
  });
  const MEG = earlier({ cues: { hair: 'grey bob' }, traits: { hairColour: 'grey' } });

  it('is found after a present one, and says until when', () => {
    const hits = find([MEG, named('Nan', { hair: 'grey' })], 'grey hair');
    expect(fitting(hits)).toEqual(['Nan', 'Meg']);
    expect(hits[1].excerpts()).toEqual([
      {
        text: 'grey bob until April 2019',
        marks: [
          [0, 4],
          [5, 8],
        ],
      },
    ]);
  });

  it('is what words become when a tap overrules them', () => {
    const lookDates = { cues: {}, traits: { beard: '2019-04-09' } };
    const shaved = {
      ...named('Al', { beard: 'grey beard' }),
      tappedTraits: { beard: 'none' },
      lookDates,
    };
    const hits = find([shaved, named('Bo', { beard: 'grey beard' })], 'grey beard');
    expect(namesOf(hits)).toEqual(['Bo', 'Al']);
    expect(hits[1].excerpts()).toMatchObject([{ text: 'grey beard until April 2019' }]);
  });

  it('is put into words if it was only tapped', () => {
    const [hit] = find([earlier({ cues: {}, traits: { hairColour: 'grey' } })], 'grey hair');
    expect(hit.excerpts()[0].text).toBe('Grey hair until April 2019');
  });
});

it('finds a draft, even one with no name', () => {
  const draft = { ...blankDraft('draft'), note: 'from the allotments' };
  expect(finderOf([named('Al')], [draft]).find('allotment')).toMatchObject([
    { item: { id: 'draft' }, isDraft: true },
  ]);
});

it.each([
  ['plays football', 'फुटबॉल'],
  ['इंजीनियर', 'engineer'],
  ['our plumber', 'પ્લમ્બર'],
  ['safed kurta', 'white'],
  ['तेज़ बोलती है', 'talks fast'],
])('finds "%s" by "%s", in another language', (note, query) => {
  expect(fitting(find([named('Sam', {}, note)], `${query} `))).toEqual(['Sam']);
});

it("doesn't take a name for a borrowed word", () => {
  expect(isFound(named('रमन'), 'ermine ')).toBe(false);
});

describe('the thesaurus', () => {
  it.each([
    ['keeps a pug', 'dogs'],
    ['an attorney', 'lawyer'],
    ['makes pottery', 'potter'],
    ['from Glasgow', 'scottish'],
    ['a Mancunian', 'manchester'],
    ['has a canoe', 'boat'],
    ['keeps a pug', 'कुत्ता'],
  ])('finds "%s" by "%s"', (note, query) => {
    expect(isFound(named('Sam', {}, note), `${query} `)).toBe(true);
  });

  it.each([
    ['keeps a pug', 'cat'],
    ['a baker', 'banker'],
  ])('doesn\'t find "%s" by "%s"', (note, query) => {
    expect(isFound(named('Sam', {}, note), query)).toBe(false);
  });

  it("puts the user's own word first", () => {
    expect(firstOf([named('Al', {}, 'keeps a pug'), named('Bo', {}, 'keeps a dog')], 'dog')).toBe(
      'Bo',
    );
  });

  it('is not needed for the rest of Find', () => {
    const finder = finderFor({ people: GATE, drafts: [], notes: [] }, new Records());
    expect(finder.find('tall bearded man green coat')[0].item.name).toBe('Tom');
  });
});

it('marks any query in order and within the text', () => {
  const finder = finderOf(GATE);
  const word = fc.constantFrom(
    ...'no beard grey short green coat pony tail hair , - लाल नहीं ❤'.split(' '),
  );
  const property = fc.property(fc.array(word), (words) => {
    for (const { text, marks } of finder.find(words.join(' ')).flatMap((hit) => hit.excerpts())) {
      const edges = [0, ...marks.flat(), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }
  });
  fc.assert(property, { seed: 1 });
});
