/** Reads a typed or dictated paragraph about several people. */
import { bareWords } from '$lib/core/words/name-parts';
import { hasTag } from '$lib/core/words/tagger';
import { keysOf } from '$lib/core/words/tokens';
import { readIntroduction, type Introduction } from './introduction';
import { isIntroduced, mentionsIn, type Mention } from './mentions';
import { beyond, isLook, wordsBeside, wordsOf, type Word } from './words';

export interface ParagraphEntry extends Introduction {
  /** All the words about this person, as they were written. */
  text: string;
}

/** Whether a word can lead up to somebody's name: "and then I talked to her husband". */
const leadsUp = (word: Word): boolean =>
  hasTag(word, 'beforeName', 'speaker', 'my', 'article', 'met', 'talks', 'link', 'relation') ||
  (hasTag(word, 'trade', 'person', 'ordinary') && !hasTag(word.after, 'opener'));

function openingOf({ first }: Mention, earlier: Mention | undefined): Word {
  let opening = first;
  while (opening.previous && opening !== earlier?.last) opening = opening.previous;
  return opening;
}

/** Where the words about somebody begin: with their sentence, unless it names another first. */
function startOf(mention: Mention, earlier: Mention | undefined): number {
  const opening = openingOf(mention, earlier);
  if (opening !== earlier?.last) return opening.start;
  const lead = wordsBeside(mention.first, 'before', (word) => word !== opening && leadsUp(word));
  return (lead.at(-1) ?? mention.first).start;
}

/** Whether a sentence goes on to describe its first name: "Led by Alf, who has a beard". */
function isDescribed(mention: Mention, earlier: Mention | undefined): boolean {
  const { first, last, isCommon } = mention;
  const isGoverned = ['by', 'with', 'to', 'about'].includes(first.before?.key ?? '');
  const next = beyond(last, 'next', 'opener', 'article', 'adverb', 'describes');
  const isFirst = !earlier?.isCommon || openingOf(mention, earlier) !== earlier.last;
  return isCommon && isGoverned && isFirst && (hasTag(next, 'who') || isLook(next));
}

function entriesOf(text: string, mentions: readonly Mention[]): ParagraphEntry[] {
  const starts = mentions.map((mention, at) => startOf(mention, mentions[at - 1]));
  const people = [{ name: '', text: text.slice(0, starts[0]) }];
  // Each is found again by their whole name, or by the first alone: "Helen" for "Helen Strand".
  const byName = new Map<string | undefined, (typeof people)[number]>();
  for (const [at, { name }] of mentions.entries()) {
    const key = keysOf(name).join(' ');
    const person = byName.get(key) ?? { name, text: '' };
    if (!byName.has(key)) people.push(person);
    byName.set(key, person).set(bareWords(name)[0], person);
    person.text += text.slice(starts[at], starts[at + 1]);
  }
  return people
    .filter((person) => person.text.trim())
    .map(({ name, text }) => ({ ...readIntroduction(text, name), name, text: text.trim() }));
}

/** Whether an entry files anything, leaving aside what a comma parts from the name after it. */
function saysSomething({ clauses }: ParagraphEntry): boolean {
  const from = clauses.findIndex(({ place, joint }) => place === 'name' && joint.includes(','));
  return clauses
    .slice(Math.max(from, 0))
    .some(({ place }) => !['name', 'aside', 'leftOut'].includes(place));
}

/**
 * Gives one entry for each person, in the order in which they are named. Every word is in exactly
 * one entry. Words that come before anybody's sentence make a first entry, whose name is empty.
 */
export function readParagraph(typed: string): ParagraphEntry[] {
  const text = typed.normalize('NFC');
  const mentions = mentionsIn(wordsOf(text), text).filter(
    (mention, at, all) => isIntroduced(mention) || isDescribed(mention, all[at - 1]),
  );
  // An unfamiliar word is a person only if something is said of them, unlike "Guinness was flat".
  const described = new Set(
    entriesOf(text, mentions)
      .filter(saysSomething)
      .map(({ name }) => name),
  );
  const isPerson = ({ name, isCommon, isCalled, last }: Mention, at: number): boolean =>
    isCommon ||
    isCalled ||
    described.has(name) ||
    (hasTag(last.after, 'and') && last.after?.after === mentions[at + 1]?.first);
  return entriesOf(text, mentions.filter(isPerson));
}
