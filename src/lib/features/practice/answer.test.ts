import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meansAnswer, meansName } from './answer';

it.each([
  ['  pRIYA   shah ', 'Priya Shah'],
  ['priya', 'Dr. Priya Shah'],
  ['Dr Shah', 'Dr. Priya Shah'],
  ['Pirya', 'Priya Shah'],
  ['Asha', 'Ashaben'],
  ['Raj bhai', 'Raj'],
  ['ben', 'Ben Smith'],
  ['jose', 'José'],
  ['maryjane', 'Mary-Jane'],
  ['रमेश', 'श्री रमेश जी'],
  ['આશા', 'આશાબેન'],
  ['grandma', 'Grandma'],
  ['🌻', '🌻'],
])('takes %s for %s', (answer, name) => expect(meansName(answer, name, ['Mei'])).toBe(true));

it.each([
  ['Tim', 'Tom', []],
  ['Dr', 'Dr Shah', []],
  ['?', 'Sam', []],
  ['Sam Lee', 'Sam Patel', []],
  ['Maria', 'Marta', ['Maria Lopez']],
  ['Marla', 'Marta', ['Maria']],
  ['Mrs Shah', 'Mr Shah', ['Mrs Shah']],
])('refuses %s for %s beside %j', (answer, name, others) =>
  expect(meansName(answer, name, others)).toBe(false),
);

it('forgives a typo in a first name that two people share', () => {
  expect(meansName('Pria', 'Priya Shah', ['Priya Rao'])).toBe(true);
});

const name = fc.stringMatching(/^[klotuv]{5,12}$/);
const withSlip = fc
  .tuple(name, fc.nat(4))
  .map(([meant, at]) => [meant, `${meant.slice(0, at)}z${meant.slice(at + 1)}`]);

it('takes any name as written, whoever else is added', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(text, fc.array(text), (meant, others) =>
      meansName(` ${meant.normalize('NFD')} `, meant, others),
    ),
    { seed: 1 },
  );
});

it("forgives one slip, unless it spells somebody else's name", () => {
  fc.assert(
    fc.property(withSlip, ([meant, typed]) => {
      expect(meansName(typed.toUpperCase(), meant, [])).toBe(true);
      expect(meansName(typed, meant, [typed])).toBe(false);
      expect(meansName(typed, meant, [`Dr ${typed} Rao`])).toBe(false);
    }),
    { seed: 1 },
  );
});

it.each([
  [' LISBON ', 'Lisbon', true],
  ['to lisbn I think', 'Lisbon', true],
  ['hospital', 'the hospital', true],
  ['icecream', 'ice cream', true],
  ['जयपुर में', 'जयपुर', true],
  ['the', 'the hospital', false],
  ['New Delhi', 'New York', false],
  ['2025', '2026', false],
])("%j as the answer to a note's question, %j, is right: %s", (typed, answer, right) => {
  expect(meansAnswer(typed, answer)).toBe(right);
});
