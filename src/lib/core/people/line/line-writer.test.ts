import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankDetails, LIMITS, LINE_STYLES } from '../details';
import { withLine, writeLine } from './line-writer';

it.each([
  ['Sam', '', 'Sam.'],
  ['Sam Jr.', '', 'Sam Jr.'],
  ['Sam', 'your neighbour', 'Sam, your neighbour.'],
  ['Sam', '  My   neighbour!! ', 'Sam, your neighbour.'],
  ['Sam', 'He is my neighbour.', 'Sam, your neighbour.'],
  ['Sam', 'Sam is my neighbour', 'Sam, your neighbour.'],
  ['Sam', 'my neighbour sam', 'Sam, your neighbour.'],
  ['Sam', 'sam', 'Sam.'],
  ['Asha Rao, MBA', 'Asha is my neighbour', 'Asha Rao, MBA, your neighbour.'],
  ['Robert (Bob) Finch', 'Bob is my neighbour', 'Robert (Bob) Finch, your neighbour.'],
  ['(Dr) Asha Rao', 'Asha is my neighbour', '(Dr) Asha Rao, your neighbour.'],
  ['Sam', "Samira's brother", "Sam, Samira's brother."],
  ['Sam', 'A friend of mine', 'Sam, a friend of yours.'],
  ['Sam', 'works in a coal mine in the US', 'Sam, works in a coal mine in the US.'],
  ['Sam', 'I work with him', 'Sam. You work with him.'],
  ['Sam', "we met at school. I'm his tutor", 'Sam. You met at school. You are his tutor.'],
  ['Sam', 'I was his student', 'Sam. You were his student.'],
  ['Sam', 'he taught me to swim', 'Sam. He taught you to swim.'],
  ['Sam', 'Sam and I row together', 'Sam. You and Sam row together.'],
  ['Sam', 'a friend through My Linh', 'Sam, a friend through My Linh.'],
  ['Sam', "My Linh's brother", "Sam, My Linh's brother."],
  ['Sam', "My Dad's GP", "Sam, your Dad's GP."],
  ['Sam', 'a mere acquaintance', 'Sam, a mere acquaintance.'],
  ['नेहा', 'मैं इनसे दफ़्तर में मिला', 'नेहा। आप इनसे दफ़्तर में मिले।'],
  ['नेहा', 'मैं इनका छोटा भाई हूँ', 'नेहा। मैं इनका छोटा भाई हूँ।'],
  ['नेहा', 'मेरी दोस्त, मैं कल जाऊँगा', 'नेहा, मेरी दोस्त, मैं कल जाऊँगा।'],
  ['નીતા', 'હું એમના ઘરે ગયો હતો', 'નીતા. તમે એમના ઘરે ગયા હતા.'],
  ['નીતા', 'હું એમના ઘરે ગઈ હતી', 'નીતા. હું એમના ઘરે ગઈ હતી.'],
  ['Fiona', 'from the choir (moving to Leeds in March)', 'Fiona, from the choir.'],
  ['Fiona', '(no glasses)', 'Fiona.'],
  ['Sam', "my boss's name is Sam", 'Sam, your boss.'],
  ['Sam', 'my cousin?', 'Sam, your cousin?'],
  ['Sam (work)', 'my <b>boss</b> $&', 'Sam (work), your <b>boss</b> $&.'],
  ['Ramesh', 'mere padosi', 'Ramesh, aapke padosi.'],
  ['Sam', 'मेरा दोस्त', 'Sam, आपका दोस्त।'],
  ['रमेश', 'ये मेरे पड़ोसी हैं।', 'रमेश, आपके पड़ोसी।'],
  ['नेहा', 'नेहा मेरी सहेली है', 'नेहा, आपकी सहेली।'],
  ['नेहा', 'मेरे साथ काम करती है', 'नेहा, आपके साथ काम करती है।'],
  ['नेहा', 'मैं इनके साथ काम करता हूँ', 'नेहा। आप इनके साथ काम करते हैं।'],
  ['रमेश', 'रमेश जी मेरे पड़ोसी हैं', 'रमेश, आपके पड़ोसी।'],
  ['नेहा', 'मैं इनसे कल मिला था', 'नेहा। आप इनसे कल मिले थे।'],
  ['नेहा', 'हम मेरठ में मिले', 'नेहा। आप मेरठ में मिले।'],
  ['અમિત', 'મારો મિત્ર છે', 'અમિત, તમારો મિત્ર.'],
  ['નીતા', 'આ અમારાં પાડોશી છે.', 'નીતા, તમારાં પાડોશી.'],
  ['નીતા', 'હું એમની સાથે કામ કરું છું', 'નીતા. તમે એમની સાથે કામ કરો છો.'],
  ['કુમાર', 'મને ગણિત ભણાવે છે', 'કુમાર, તમને ગણિત ભણાવે છે.'],
])('%s with the note "%s"', (name, note, line) => {
  expect(writeLine({ name, note, whereMet: 'the gym' }, 'short')).toBe(line);
});

it('is warmer, and then adds where they met', () => {
  const sam = { name: 'Sam', note: 'my friend', whereMet: "my sister's wedding." };
  expect(writeLine(sam, 'warm')).toBe('This is Sam, your friend.');
  expect(writeLine(sam, 'full')).toBe(
    "This is Sam, your friend. Where you met: your sister's wedding.",
  );
  expect(writeLine({ ...sam, whereMet: 'we met at my gym' }, 'full')).toContain(
    'met: at your gym.',
  );
  expect(writeLine({ ...sam, whereMet: '' }, 'full')).toBe(writeLine(sam, 'warm'));
  expect(writeLine({ ...sam, note: 'मेरे दोस्त' }, 'warm')).toBe('ये हैं Sam, आपके दोस्त।');
});

it('keeps the name, and stays within the limit', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.nat(200).map((count) => 'I my 😀'.repeat(count)),
  );
  fc.assert(
    fc.property(text, text, fc.constantFrom(...LINE_STYLES), (note, whereMet, style) => {
      const line = writeLine({ name: 'Sam', note, whereMet }, style);
      expect(line).toContain('Sam');
      expect(line.length).toBeLessThanOrEqual(LIMITS.line);
      expect(line.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

it('follows the details until the line is edited', () => {
  const written = withLine({ ...blankDetails(), name: 'Sam', id: 'a' });
  expect(written).toMatchObject({ id: 'a', line: { text: 'Sam.' } });
  const edited = { ...written, note: 'my boss', line: { ...written.line, edited: true } };
  expect(withLine(edited).line.text).toBe('Sam.');
});

it('builds no pattern from a name that is far too long', () => {
  const line = writeLine({ name: 'x'.repeat(100_000), note: 'my friend', whereMet: '' }, 'short');
  expect(line.length).toBeLessThanOrEqual(LIMITS.line);
});
