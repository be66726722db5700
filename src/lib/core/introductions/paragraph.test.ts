import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keysOf } from '$lib/core/words/tokens';
import { fieldsOf } from './introduction';
import { readParagraph } from './paragraph';

const PARAGRAPHS = [
  [
    'so at the party there was marcus tall with a beard and his wife elena red glasses then a guy called bartek who works at google and old mr finch with the walking stick',
    'Marcus, Elena, Bartek, Mr Finch',
  ],
  [
    'Flew to Berlin on Monday. Met Jurgen and Anke from Siemens. Jurgen has a ponytail, Anke wears red glasses. Lovely evening.',
    'Jurgen, Anke',
  ],
  [
    "Football parents: Steve (Alfie's dad), bald. Nkechi, braids, has a dog called Biscuit. Coach is Mr Patel.",
    'Steve, Nkechi, Mr Patel',
  ],
  [
    'आज मीटिंग थी। वर्मा जी के बाल सफ़ेद हैं। रेखा हिजाब पहनती है, उसका पति इरफ़ान लंबा है।',
    'वर्मा जी, रेखा, इरफ़ान',
  ],
  ['લગ્નમાં ત્રણ જણ મળ્યા. હરેશભાઈ, ટાલ છે. એમનાં પત્ની દક્ષાબેન, લીલી સાડી.', 'હરેશભાઈ, દક્ષાબેન'],
  ['office ma aaje ketan malyo ene dadhi chhe pachi nirali mali lamba vaal', 'Ketan, Nirali'],
  [
    "Rick, apron. Jamie couldn't come. Guinness was flat. Dr Ada Obi, tall. Dr Obi sang.",
    'Rick, Dr Ada Obi',
  ],
  ['New member Ishbel, grey plait, knows Alice. Freddie is doing fine.', 'Ishbel'],
  ['Sam, my neighbour, green parka, we met at the library', 'Sam'],
];

it.each(PARAGRAPHS)('finds the people in "%s"', (text, names) => {
  const found = readParagraph(text).map(({ name }) => name);
  expect(found.filter(Boolean).join(', ')).toBe(names);
});

it('gives each person their own clauses, and the opening words to nobody', () => {
  const [opening, tom, sue] = readParagraph(
    'Quiz night. Tom Reed, my plumber, bald. His wife Sue has red glasses. Tom limps.',
  );
  expect(opening).toMatchObject({ name: '', text: 'Quiz night.' });
  expect(fieldsOf(tom)).toMatchObject({
    name: 'Tom Reed',
    note: 'my plumber',
    cues: { hair: 'bald', walk: 'limps', glasses: '' },
  });
  expect(fieldsOf(sue)).toMatchObject({ note: 'His wife', cues: { glasses: 'has red glasses' } });
});

it('puts every word in exactly one entry', () => {
  const word = fc.constantFrom(...PARAGRAPHS.flatMap(([text]) => text.split(' ')), '\n', '🙂', '-');
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
      const text = words.join(' ');
      const entries = readParagraph(text);
      expect(entries.flatMap((entry) => keysOf(entry.text)).sort()).toEqual(keysOf(text).sort());
      for (const { text, clauses } of entries)
        expect(clauses.flatMap((one) => keysOf(one.joint + one.text))).toEqual(keysOf(text));
    }),
    { seed: 1, numRuns: 80 },
  );
});
