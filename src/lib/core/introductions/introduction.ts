/** Reads what the user says of one person into a name and whole clauses, each with its place. */
import { blankCues, CUE_KINDS, type Details } from '$lib/core/people/details';

import { hasTag } from '$lib/core/words/tagger';
import { keysOf } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';
import { clausesOf } from './clauses';
import { placeOf, type Place } from './filing';
import { ENOUGH, mainMention, mentionsIn, type Mention } from './mentions';
import { standingsOf, type ClauseStanding } from './standing';
import { wordsOf, type Word } from './words';

export interface FiledClause {
  /** The user's own words, unchanged. */
  text: string;
  /** What stands between it and the clause before: spaces, punctuation and perhaps an "and". */
  joint: string;
  place: Place;
  standing: ClauseStanding;
}

export interface Introduction {
  /** Empty when the words give none, or leave it in doubt. */
  name: string;
  /** Whatever in the words could be the name, for the user to pick from. */
  names: string[];
  /** Every word is in one of them, in the order in which it was said. */
  clauses: FiledClause[];
}

/** Matches the punctuation between two clauses. Quotation marks and emoji stay with their words. */
const JOINT = /[\s,;:.।()=|+•–—-]+(?=["“‘'#@<[]*$)|[\s,;:.।()=|+•–—-]+/u;

/** Tags the words of each name as the person's own or as somebody else's. */
function markNames(words: Word[], mentions: readonly Mention[], name: string): void {
  const keys = keysOf(name);
  const isOwn = (word: Word | undefined, key: string): boolean =>
    word?.key === key || word?.stem === key;
  for (const { words: own, weight, first, last, isCommon, isInPassing } of mentions) {
    const isShortForm = own.length === 1 && keys.some((key) => isOwn(first, key));
    // An unknown word between commas is more often a place or a firm than somebody else.
    const isLone = !first.before && !last.after;
    if (
      weight >= ENOUGH &&
      (isCommon || (!isLone && (!isInPassing || /^\p{Lu}/u.test(first.text))))
    )
      for (const word of own) word.tags = [isShortForm ? 'ownName' : 'otherName'];
  }
  const at = words.findIndex((_, at) =>
    keys.every((key, offset) => isOwn(words[at + offset], key)),
  );
  if (at >= 0) for (const word of words.slice(at, at + keys.length)) word.tags = ['ownName'];
}

/** Where each clause's own text begins and ends. A leading "and" belongs to the joint. */
function boundsOf(clauses: readonly Word[][], text: string): [start: number, end: number][] {
  const gaps = [...clauses, []].map((clause, at) => {
    const from = clauses[at - 1]?.at(-1)?.end ?? 0;
    const gap = text.slice(from, clause[0]?.start);
    const joint = JOINT.exec(gap);
    const [first, second] = clause;
    const end = from + (joint?.index ?? gap.length);
    if (at > 0 && hasTag(first, 'and') && second)
      return { end, start: text.lastIndexOf(' ', second.start) + 1 || second.start };
    return {
      end,
      start: joint && (at > 0 || joint.index === 0) ? end + joint[0].length : at > 0 ? end : 0,
    };
  });
  return clauses.map((_, at) => [gaps[at]?.start ?? 0, gaps[at + 1]?.end ?? text.length]);
}

/** Reads words about one person. `knownName` is their name, where the user has given it. */
export function readIntroduction(typed: string, knownName = ''): Introduction {
  const text = typed.normalize('NFC').replace(/[^\S\n]+/g, ' ');
  const words = wordsOf(text);
  const mentions = mentionsIn(words, text);
  const guess = mainMention(mentions, words)?.name ?? '';
  const name = tidy(knownName) || guess;
  // Somebody who is known as Samuel may be Sam in the text.
  const keys = keysOf(name);
  markNames(
    words,
    mentions,
    words.some(({ stem, key }) => keys.includes(stem) || keys.includes(key)) ? name : guess,
  );

  const parts = clausesOf(words);
  const standings = standingsOf(parts);
  const bounds = boundsOf(parts, text);
  const clauses: FiledClause[] = [];
  for (const [at, part] of parts.entries()) {
    const last = clauses.at(-1);
    const standing = standings[at] ?? 'plain';
    const place = placeOf({ words: part, standing, last: last?.place });
    const [start, end] = bounds[at] ?? [];
    const clause = {
      text: text.slice(start, end),
      joint: text.slice(bounds[at - 1]?.[1] ?? 0, start),
      place,
      standing,
    };
    // What the user didn't divide is shown as one clause, if it all goes to one place.
    const isSame = last?.place === place && (last.standing === standing || place === 'aside');
    if (isSame && (!part[0]?.pause || place === 'leftOut')) {
      last.text += clause.joint + clause.text;
      if (standing !== 'plain') last.standing = standing;
    } else clauses.push(clause);
  }

  const names = mentions.filter(({ weight }) => weight > 0).map((mention) => mention.name);
  return { name, names: [...new Set(names)], clauses };
}

/** Whether some words say what is so, now, of the person with this name, and if not, why not. */
export function standingOf(text: string, name = ''): ClauseStanding {
  const standings = readIntroduction(text, name).clauses.map(({ standing }) => standing);
  return standings.find((standing) => standing !== 'plain') ?? 'plain';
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
  const aside = textIn('aside');
  return {
    name,
    note: tidy(`${textIn('note')} ${aside && `(${aside})`}`),
    whereMet: textIn('whereMet'),
    cues,
  };
}
