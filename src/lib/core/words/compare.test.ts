import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareAnswers, compareNames } from './compare';

it.each([
  ['  pRIYA   shah ', 'Priya Shah'],
  ['priya', 'Dr. Priya Shah'],
  ['Dr Shah', 'Dr. Priya Shah'],
  ['डॉ शाह', 'Dr. Priya Shah'],
  ['Asha', 'Ashaben'],
  ['Raj bhai', 'Raj'],
  ['ben', 'Ben Smith'],
  ['jose', 'José'],
  ['maryjane', 'Mary-Jane'],
  ['रमेश', 'श्री रमेश जी'],
  ['આશા', 'આશાબેન'],
  ['grandma', 'Grandma'],
  ['🌻', '🌻'],
  ['प्रिया', 'Priya Shah'],
  ['પ્રિયા શાહ', 'Priya Shah'],
  ['Sita', 'सीता'],
  ['Rameshbhai', 'રમેશભાઈ'],
  ['रमेश', 'રમેશભાઈ'],
  ['Meena', 'Mina'],
  ['आनंद', 'आनन्द'],
  ['Asha', 'आशा'],
  ['Asha', 'આશા'],
  ['Mei', 'મેઈ'],
  ['Jay', 'जय'],
  ['Jaya', 'जया'],
  ['Aditya', 'आदित्य'],
  ['Bela', 'બેલા'],
  ['Sam', 'સેમ'],
  ['Anna', 'ऐना'],
  ['Kate', 'केट'],
  ['David', 'ડેવિડ'],
  ['Verma', 'वर्मा'],
  ['સેમ', 'सैम'],
  ['कैलाश', 'કૈલાશ'],
  ['અનિલ મહેતા', 'Anil Mehta'],
  ['મહેતા', 'मेहता'],
  ['Asha', 'Asha Rao, MBA'],
  ['Asha Rao', 'Asha Rao, MBA, Ph.D.'],
  ['Dr Rao', 'Dr Asha Rao, MBA'],
  ['Asha', '(Dr) Asha Rao'],
  ['Bob', 'Robert (Bob) Finch'],
  ['Bob Finch', 'Robert (Bob) Finch'],
  ['Robert Finch', 'Robert “Bob” Finch'],
  ['Robert', 'Robert (Bob) Finch'],
  ['पिंकी', 'प्रिया (पिंकी) शाह'],
])('takes %s for %s', (answer, name) => expect(compareNames(answer, name, ['Bo'])).toBe('right'));

it.each([
  ['Tina', 'Mina', []],
  ['गीता', 'सीता', []],
  ['Pirya', 'Priya Shah', []],
  ['Tim', 'Tom', []],
  ['Amita', 'अमित', []],
  ['Jaya', 'जय', []],
  ['Vijaya', 'વિજય', []],
  ['Bala', 'બેલા', []],
  ['Radha', 'राधे', []],
  ['Lala', 'लैला', []],
  ['Sajal', 'સેજલ', []],
  ['Sejal', 'सजल', []],
  ['Meena', 'Mina', ['Meena Rao']],
  ['Mrs Shah', 'Mr Shah', ['Mrs Shah']],
])('leaves %s for %s to the user, beside %j', (answer, name, others) =>
  expect(compareNames(answer, name, others)).toBe('close'),
);

it.each([
  ['Dr', 'Dr Shah'],
  ['बेला', 'बैला'],
  ['MBA', 'Asha Rao, MBA'],
  ['Dr', '(Dr) Asha Rao'],
  ['Accounts', 'Priya Nair (Accounts)'],
  ['?', 'Sam'],
  ['Sam Lee', 'Sam Patel'],
  ['कविता', 'Ramesh'],
])('refuses %s for %s', (answer, name) => expect(compareNames(answer, name)).toBe('wrong'));

it('takes any name as written, whoever else is added', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const property = fc.property(
    text,
    fc.array(text),
    (meant, others) => compareNames(` ${meant.normalize('NFD')} `, meant, others) === 'right',
  );
  fc.assert(property, { seed: 1 });
});

it('never calls a name with another consonant right', () => {
  const name = fc.stringMatching(/^[klmnrst][aiu][klmnrst][aiu][klmnrst]$/);
  const property = fc.property(name, fc.constantFrom(0, 2, 4), (meant, at) => {
    expect(compareNames(`${meant.slice(0, at)}b${meant.slice(at + 1)}`, meant)).toBe('close');
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [' LISBON ', 'Lisbon', 'right'],
  ['to lisbon I think', 'Lisbon', 'right'],
  ['hospital', 'the hospital', 'right'],
  ['icecream', 'ice cream', 'right'],
  ['जयपुर में', 'जयपुर', 'right'],
  ['Jaipur', 'जयपुर', 'right'],
  ['જૂન', 'જૂનમાં', 'right'],
  ['seven', '7', 'right'],
  ['twenty-one', '21', 'right'],
  ['2019', '२०१९', 'right'],
  ['lisbn', 'Lisbon', 'close'],
  ['Iraq', 'Iran', 'close'],
  ['ship', 'sheep', 'close'],
  ['not Pune, Delhi', 'Pune', 'close'],
  ['the', 'the hospital', 'wrong'],
  ['New Delhi', 'New York', 'wrong'],
  ['2025', '2026', 'wrong'],
])("%j as the answer to a note's question, %j, is %s", (typed, answer, agreement) => {
  expect(compareAnswers(typed, answer)).toBe(agreement);
});
