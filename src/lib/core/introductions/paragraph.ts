/** Reads a typed or dictated paragraph about several people. */
import { bareWords } from '$lib/core/words/name-parts';
import { hasTag } from '$lib/core/words/tagger';
import { readIntroduction, type Introduction } from './introduction';
import { isIntroduced, mentionsIn, type Mention } from './mentions';
import { wordsBeside, wordsOf, type Word } from './words';

export interface ParagraphEntry extends Introduction {
  /** All the words about this person, as they were written. */
  text: string;
}

/** Words that lead up to somebody's name: "and then I talked to her husband". */
const leadsUp = (word: Word): boolean =>
  hasTag(
    word,
    'and',
    'filler',
    'pointer',
    'speaker',
    'their',
    'my',
    'article',
    'is',
    'naming',
    'adverb',
  ) ||
  (hasTag(word, 'met', 'talks', 'relation', 'trade', 'person', 'ordinary') &&
    !hasTag(word.after, 'and', 'filler')) ||
  (hasTag(word, 'link', 'of') && !hasTag(word.after, 'article', 'my'));

/** Where the words about somebody begin: with their sentence, unless it names another first. */
function startOf({ first }: Mention, earlier: Mention | undefined): number {
  let opening = first;
  while (opening.previous && opening !== earlier?.last) opening = opening.previous;
  if (opening !== earlier?.last) return opening.start;
  const isOwn = (word: Word): boolean => word !== earlier.last && leadsUp(word);
  return (wordsBeside(first, 'before', isOwn).at(-1) ?? first).start;
}

/** Whether a name is an earlier one again, in full or in part: "Helen" after "Helen Strand". */
function isSamePerson(name: string, earlier: string): boolean {
  const known = bareWords(earlier);
  return (
    name === earlier || (!name.includes(' ') && known.length > 1 && known[0] === bareWords(name)[0])
  );
}

/**
 * Gives one entry for each person, in the order in which they are named. Every word is in exactly
 * one entry. Words that come before anybody's sentence make a first entry, whose name is empty.
 */
export function readParagraph(typed: string): ParagraphEntry[] {
  const text = typed.normalize('NFC');
  const mentions = mentionsIn(wordsOf(text), text).filter(isIntroduced);
  const starts = mentions.map((mention, at) => startOf(mention, mentions[at - 1]));

  const people = [{ name: '', text: text.slice(0, starts[0]) }];
  for (const [at, { name }] of mentions.entries()) {
    const words = text.slice(starts[at], starts[at + 1]);
    const known = people.findLast((person) => isSamePerson(name, person.name));
    if (known) known.text += words;
    else people.push({ name, text: words });
  }
  return people
    .filter((person) => person.text.trim())
    .map(({ name, text }) => ({ ...readIntroduction(text, name), name, text: text.trim() }));
}
