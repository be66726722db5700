/** Reads a typed or dictated paragraph about several people. */
import { isCue } from '$lib/core/people/details';
import { bareWords } from '$lib/core/words/name-parts';
import { hasTag } from '$lib/core/words/tagger';
import { keysOf } from '$lib/core/words/tokens';
import { readIntroduction, type Introduction } from './introduction';
import { isCalled, isIntroduced, mentionsIn, type Mention } from './mentions';

import { beyond, isCapitalised, isLook, wordsBeside, wordsOf, type Word } from './words';

export interface ParagraphEntry extends Introduction {
  /** All the words about this person, as they were written. */
  text: string;
}

/** Whether a word can lead up to somebody's name: "and then I talked to her husband". */
const leadsUp = (word: Word): boolean =>
  hasTag(word, 'beforeName', 'speaker', 'my', 'article', 'met', 'talks', 'link', 'relation') ||
  (hasTag(word, 'trade', 'person', 'ordinary') && !hasTag(word.after, 'and', 'but', 'filler'));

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
  const next = beyond(last, 'next', 'and', 'but', 'filler', 'article', 'adverb', 'describes');
  const isFirst = !earlier?.isCommon || openingOf(mention, earlier) !== earlier.last;
  // A rare name needs its capital, and a word before it that no place would follow.
  const isRare =
    isCapitalised(first) && (first.before?.key === 'with' || hasTag(first.before, 'ordinary'));
  return ((isCommon && isGoverned) || isRare) && isFirst && (hasTag(next, 'who') || isLook(next));
}

function entriesOf(text: string, mentions: readonly Mention[]): ParagraphEntry[] {
  const starts = mentions.map((mention, at) => startOf(mention, mentions[at - 1]));
  const people = [{ name: '', text: text.slice(0, starts[0]) }];
  // Each is found again by their whole name, or by a part: "Helen" or "Dr Strand".
  const byName = new Map<string | undefined, (typeof people)[number]>();
  for (const [at, { name }] of mentions.entries()) {
    const keys = keysOf(name);
    const key = keys.join(' ');
    const person = byName.get(key) ?? { name, text: '' };
    if (!byName.has(key)) people.push(person);
    for (const part of [key, bareWords(name)[0], `${keys[0]} ${keys.at(-1)}`])
      byName.set(part, person);
    person.text += text.slice(starts[at], starts[at + 1]);
  }
  return people
    .filter((person) => person.text.trim())
    .map(({ name, text }) => ({ ...readIntroduction(text, name), name, text: text.trim() }));
}

/** Whether what is said of a name shows that the user met somebody by it. */
function wasMet(mention: Mention, { clauses }: ParagraphEntry): boolean {
  const { isCommon, first, last } = mention;
  // What a comma parts from the name after it isn't said of that name.
  const from = clauses.findIndex(({ place, joint }) => place === 'name' && joint.includes(','));
  const said = clauses.slice(Math.max(from, 0));
  if (isCalled(mention) || said.some(({ place }) => isCue(place))) return true;
  // "Jamie couldn't come" brings nobody, and neither does "Guinness was flat".
  const isAbsent = hasTag(last.after, 'denies') && !wordsBeside(last, 'after').some(isLook);
  if (isAbsent || hasTag(last, 'address')) return false;
  // "Freddie is doing fine" is news of somebody, and no sign that they were there.
  const isNews = !first.previous && last.after?.key === 'is';
  return (
    (isCommon && !isNews) || hasTag(last.after, 'and') || said.some(({ place }) => place === 'note')
  );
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
  const entries = new Map(entriesOf(text, mentions).map((entry) => [entry.name, entry]));
  const people = mentions.filter((mention) => {
    const entry = entries.get(mention.name);
    return !entry || wasMet(mention, entry);
  });
  return entriesOf(text, people);
}
