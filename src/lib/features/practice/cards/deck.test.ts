import { describe, expect, it } from 'vitest';
import { described } from '../../../../../tests/support/described';
import { factsBehind, factsOn } from './card-facts';
import { contrastOf } from './contrast';
import { Deck } from './deck';
import { judgeName, labelAmong, namesToPick, ownerOfName } from './name-answers';

const textsOf = (card) => card && factsOn(card).map(({ text }) => text);
const cardsOf = (...people) => {
  const deck = new Deck(people);
  return people.map(({ id }) => textsOf(deck.cardOf(id)));
};

describe('a card', () => {
  it('falls back on the note, then the photo, and is not made of nothing', () => {
    const people = [
      described('Ann', { clothes: 'red coat', note: 'my lodger' }),
      described('Bo', { note: 'my dentist' }),
      described('Cy', { face: {} }),
      described('Di', { clothes: 'Di' }),
      described('Ed', { groups: ['Choir'] }),
    ];
    expect(cardsOf(...people)).toEqual([['red coat'], ['my dentist'], [], undefined, undefined]);
    expect(new Deck(people).cardOf('cy').from).toBe('photo');
  });

  it('counts tapped traits as cues', () => {
    const ann = described('Ann', { tappedTraits: { height: 'tall' }, hair: 'curly' });
    expect(cardsOf(ann)).toEqual([['Tall', 'curly']]);
  });

  it('leaves out words that a tap overrules, and keeps their other traits', () => {
    const ann = described('Ann', { hair: 'long grey hair', tappedTraits: { hairColour: 'red' } });
    expect(cardsOf(ann)).toEqual([['Red hair, Long hair']]);
  });

  it('is not made for six guests who share all that is known of them, and no name is right for another', () => {
    const guests = 'Ann Bo Cy Di Ed Flo'
      .split(' ')
      .map((name) => described(name, { whereMet: 'Budget review' }));
    expect(cardsOf(...guests)).toEqual(guests.map(() => undefined));
    expect(new Deck(guests).doublesOf('ann')).toEqual(guests.slice(1));
    expect(judgeName('Bo', guests[0], guests)).toBe('wrong');
  });

  it.each([
    ['fewer cues', { clothes: 'red coat' }, { clothes: 'Red Coat', voice: 'deep' }],
    ['fewer words', { clothes: 'wears a blue coat' }, { clothes: 'coat, navy blue' }],
    ['other words for a trait', { build: 'लंबा' }, { build: 'tall', voice: 'deep' }],
    [
      'words for a tapped trait',
      { beard: 'beard' },
      { tappedTraits: { beard: 'beard', who: 'man' } },
    ],
    ['a blank for the name', { note: "Ann's Cafe" }, { note: 'Corner Cafe' }],
    [
      'a blank for another name',
      { note: 'Bunty at the bank', alsoCalled: ['Bunty'] },
      { note: 'at the big bank' },
    ],
  ])('is not made if, with %s, it fits somebody else', (_, ann, bo) => {
    const [first, second] = cardsOf(described('Ann', ann), described('Bo', bo));
    expect([first, second]).toEqual([undefined, expect.any(Array)]);
  });

  it('tells two kinds of one trait apart by their words', () => {
    const people = [described('Ann', { hair: 'bun' }), described('Bo', { hair: 'ponytail' })];
    expect(cardsOf(...people)).toEqual([['bun'], ['ponytail']]);
  });

  it('adds the group, or else the note, only where the cues fit two', () => {
    const coat = { clothes: 'red coat', note: 'a pupil' };
    expect(
      cardsOf(
        described('Ann', { ...coat, groups: ['7A'] }),
        described('Bo', { ...coat, groups: ['8B'], note: 'plays chess' }),
        described('Cy', { ...coat, groups: ['8B'], note: 'plays drums' }),
      ),
    ).toEqual([
      ['red coat', '7A'],
      ['red coat', 'plays chess'],
      ['red coat', 'plays drums'],
    ]);
  });

  it('leaves out clothes and place, in the figure too, only if the rest fits one person', () => {
    const deck = new Deck([
      described('Ann', { clothes: 'red cap', whereMet: 'gym', hair: 'grey', voice: 'Welsh' }),
      described('Bo', { clothes: 'blue coat', hair: 'grey' }),
    ]);
    expect(textsOf(deck.lastingCardOf('ann'))).toEqual(['grey', 'Welsh']);
    expect(deck.lastingCardOf('ann').drawn.cues.clothes).toBe('');
    expect(deck.lastingCardOf('bo')).toBeUndefined();
  });

  it('has every word on its other side', () => {
    const tom = described('Tom Brown', { clothes: 'brown coat', whereMet: "Tom's shop" });
    const card = new Deck([tom]).cardOf(tom.id);
    expect(textsOf(card)).toEqual(['brown coat', '… shop']);
    expect(factsBehind(card, [tom]).map(({ text }) => text)).toEqual(['brown coat', "Tom's shop"]);
  });
});

describe('the names to pick from', () => {
  const labelsFor = (person, people) =>
    namesToPick(person, people, new Deck(people))
      .map(({ label }) => label)
      .sort();
  const many = (prefix, fields) =>
    [1, 2, 3, 4, 5, 6].map((number) => described(`${prefix}${number}`, fields));

  it('are those of look-alikes', () => {
    const blondes = many('Blonde', { hair: 'long blonde' });
    const people = [...many('Bald', { hair: 'bald' }), ...blondes];
    expect(labelsFor(blondes[0], people)).toEqual(blondes.map(({ name }) => name));
  });

  it('are of described people before blanks, and of blanks for a blank', () => {
    const hairs = ['long blonde', 'short black', 'bald', 'curly red', 'grey bun', 'brown plait'];
    const known = hairs.map((hair, at) => described(`Known${at}`, { hair }));
    const blanks = many('Blank', {});
    for (const some of [known, blanks])
      expect(labelsFor(some[0], [...blanks, ...known])).toEqual(some.map(({ name }) => name));
  });

  it('come from the same group, but for somebody nearer than all of it', () => {
    const choir = many('Choir', { hair: 'long', groups: ['Choir'] });
    const office = many('Office', { hair: 'long', groups: ['Office'] });
    const ann = described('Ann', { hair: 'long blonde', groups: ['Choir'] });
    const twin = described('Twin', { hair: 'long blonde', groups: ['Office'] });
    expect(labelsFor(ann, [...office, twin, ...choir, ann]).join()).toBe(
      'Ann,Choir1,Choir2,Choir3,Choir4,Twin',
    );
  });

  it('tell two Sams apart', () => {
    const sams = [
      described('Sam', { id: 'one', note: 'the dentist', hair: 'grey' }),
      described('Sam', { id: 'two', note: 'next door', hair: 'red' }),
    ];
    expect(labelsFor(sams[0], sams)).toEqual(['Sam (next door)', 'Sam (the dentist)']);
  });

  it('hold only one of two Devs whom nothing but a number tells apart', () => {
    const devs = ['a', 'b'].map((id) => described('Dev', { id, hair: 'black' }));
    expect(labelsFor(devs[0], devs)).toEqual(['Dev']);
    expect(devs.map((dev) => labelAmong(dev, devs))).toEqual(['Dev (1)', 'Dev (2)']);
  });
});

it('takes a typed name for whichever of its owners is most alike', () => {
  const people = [
    described('Mike', { hair: 'bald' }),
    described('Mark Adams', { hair: 'long' }),
    described('Mark Webb', { hair: 'bald' }),
  ];
  const deck = new Deck(people);
  expect(ownerOfName('mark', people[0], deck).name).toBe('Mark Webb');
  expect(ownerOfName('Nobody', people[0], deck)).toBeUndefined();
});

it('marks only what differs between two people', () => {
  const known = { groups: ['7B'], whereMet: 'school', note: 'my pupil' };
  const looks = { ...known, hair: 'short brown', glasses: 'round glasses', clothes: 'navy fleece' };
  const mike = described('Mike', { ...looks, voice: 'soft Scottish accent' });
  const mark = described('Mark', { ...looks, voice: 'soft Irish accent', build: 'tall' });
  const { rows, shared } = contrastOf(mike, mark, [mike, mark]);
  const written = (side) => side.map(({ text, isMarked }) => (isMarked ? `[${text}]` : text));
  expect(rows.map(({ sides }) => sides.map((side) => written(side).join('')))).toEqual([
    ['', '[Tall]'],
    ['soft [Scottish] accent', 'soft [Irish] accent'],
  ]);
  expect(shared).toEqual(['Brown hair', 'Short hair', 'round glasses', 'navy fleece']);
});
