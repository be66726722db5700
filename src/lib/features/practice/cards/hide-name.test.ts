import { expect, it } from 'vitest';
import { withoutName } from './hide-name';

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
  ["the Browns' house", 'Tom Brown', "the …' house"],
  ['goes by Mr Brown', 'Tom Brown', 'goes by Mr …'],
  ['met Amber at school', 'Amber Jones', 'met … at school'],
  ['the baker, with a brown dog', 'Tom Baker-Brown', 'the baker, with a brown dog'],
])('hides only the name in %s', (text, name, shown) => expect(withoutName(text, name)).toBe(shown));

it.each([
  ['brown coat', 'Tom Brown'],
  ['Long blonde', 'Claire Long'],
  ['लाल कुर्ता', 'मोहन लाल'],
  ['લાલ સાડી', 'Meena Lal'],
  ['brown-haired', 'Tom Brown'],
  ['hazel eyes', 'Hazel'],
  ['red mark on his chin', 'Mark Reed'],
  ['hood always up', 'Robin Hood'],
])('keeps the cue %s whole for %s', (cue, name) => expect(withoutName(cue, name, true)).toBe(cue));

it.each([
  ['badge says Tom Brown', 'Tom Brown', 'badge says … …'],
  ['badge says Amber Jones', 'Amber Jones', 'badge says … …'],
  ['cap with tom on it', 'Tom Brown', 'cap with … on it'],
])('hides a name that is one in the cue %s', (cue, name, shown) =>
  expect(withoutName(cue, name, true)).toBe(shown),
);
