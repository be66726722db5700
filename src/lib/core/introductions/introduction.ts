/** Reads what the user says of one person into a name and whole clauses, each with its place. */
import { blankCues, CUE_KINDS, type Details } from '$lib/core/people/details';
import { hasTag } from '$lib/core/words/tagger';
import { keysOf } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';
import { clausesOf } from './clauses';
import { placeOf, type Place } from './filing';
import { ENOUGH, mainName, mentionsIn, type Mention } from './mentions';

import { standingsOf } from './standing';
import { isCapitalised, wordsOf, type Word } from './words';

export interface FiledClause {
  /** The user's own words, unchanged. */
  text: string;
  /** What stands between it and the clause before: spaces, punctuation and perhaps an "and". */
  joint: string;
  place: Place;
}

export interface Introduction {
  /** Empty when the words give none, or leave it in doubt. */
  name: string;
  /** Whatever in the words could be the name, for the user to pick from. */
  names: string[];
  /** Every word is in one of them, in the order in which it was said. */
  clauses: FiledClause[];
}

const PUNCTUATION = /[\s,;:.।()=|+•–—-]+/gu;

/** Whether a mention is surely of somebody. A lone unknown word is more often a place or a firm. */
function isSomebody({ weight, isCommon, isInPassing, first, last }: Mention): boolean {
  const isLone = !first.before && !last.after;
  return weight >= ENOUGH && (isCommon || (!isLone && (!isInPassing || isCapitalised(first))));
}

/** Tags the words of each name as the person's own or as somebody else's. */
function markNames(words: Word[], mentions: readonly Mention[], name: string): void {
  const keys = keysOf(name);
  for (const { words: own, first } of mentions.filter(isSomebody)) {
    const isShortForm = own.length === 1 && keys.some((key) => spells(first, key));
    for (const word of own) word.tags = [isShortForm ? 'ownName' : 'otherName'];
  }
  const at = words.findIndex((_, at) => keys.every((key, step) => spells(words[at + step], key)));
  if (at >= 0) for (const word of words.slice(at, at + keys.length)) word.tags = ['ownName'];
}

const spells = (word: Word | undefined, key: string): boolean =>
  word?.key === key || word?.stem === key;

/** Where the punctuation between two words lies. Quotation marks and emoji stay with their words. */
function gapBetween(text: string, before?: Word, after?: Word): [start: number, end: number] {
  const from = before?.end ?? 0;
  const runs = [...text.slice(from, after?.start).matchAll(PUNCTUATION)];
  // A name's clause is stored only as the name, so what follows it goes with the next.
  const keepsRest = before && !(after && hasTag(before, 'ownName'));
  const run = keepsRest ? runs.at(-1) : runs.find(({ index }) => index === 0);
  const start = run ? from + run.index : before ? (after?.start ?? text.length) : 0;
  return [start, start + (run?.[0].length ?? 0)];
}

/** Where the joint before a clause lies. A leading "and" belongs to it. */
function jointOf(
  text: string,
  before: Word | undefined,
  [first, second]: Word[],
): [number, number] {
  const [start, end] = gapBetween(text, before, first);
  return [
    start,
    before && second && hasTag(first, 'and') ? gapBetween(text, first, second)[1] : end,
  ];
}

/** Reads words about one person. `knownName` is their name, where the user has given it. */
export function readIntroduction(typed: string, knownName = ''): Introduction {
  const text = typed.normalize('NFC').replace(/[^\S\n]+/g, ' ');
  const words = wordsOf(text);
  const mentions = mentionsIn(words, text);
  const guess = mainName(mentions, words);
  const name = tidy(knownName) || guess;
  // Somebody who is known as Samuel may be Sam in the text.
  const isInText = keysOf(name).some((key) => words.some((word) => spells(word, key)));
  markNames(words, mentions, isInText ? name : guess);

  const parts = clausesOf(words);
  const standings = standingsOf(parts);
  const joints = [...parts, []].map((part, at) => jointOf(text, parts[at - 1]?.at(-1), part));
  const clauses: FiledClause[] = [];
  for (const [at, part] of parts.entries()) {
    const last = clauses.at(-1);
    const place = placeOf(part, standings[at]);
    const [from, start] = joints[at] ?? [];
    const [joint, own] = [text.slice(from, start), text.slice(start, joints[at + 1]?.[0])];
    // What the user didn't divide is shown as one clause, if it all goes to one place.
    if (last?.place === place && (!part[0]?.pause || place === 'leftOut')) last.text += joint + own;
    else clauses.push({ text: own, joint, place });
  }

  const names = mentions.filter(({ weight }) => weight > 0).map((mention) => mention.name);
  return { name, names: [...new Set(names)], clauses };
}

export type FiledWords = Pick<Details, 'name' | 'note' | 'whereMet' | 'cues'>;

/** Puts each clause in its field. Asides follow the note in brackets, which the line leaves out. */
export function fieldsOf({ name, clauses }: Pick<Introduction, 'name' | 'clauses'>): FiledWords {
  const textIn = (place: Place): string =>
    tidy(
      clauses.reduce((held, { text, joint, place: own }, at) => {
        if (own !== place) return held;
        const keepsJoint = clauses[at - 1]?.place === place && !/[()\n]/.test(joint);
        return held ? held + (keepsJoint ? joint : ', ') + text : text;
      }, ''),
    );
  const cues = blankCues();
  for (const kind of CUE_KINDS) cues[kind] = textIn(kind);
  const aside = textIn('aside').replaceAll('(', '[').replaceAll(')', ']');
  return {
    name,
    note: tidy(`${textIn('note')} ${aside && `(${aside})`}`),
    whereMet: textIn('whereMet'),
    cues,
  };
}
