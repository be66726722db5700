/** Two people side by side: what differs between them, and what they share. */
import { isCue } from '$lib/core/people/details';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import type { Person } from '$lib/core/people/person';
import { differences } from '$lib/core/traits/compare';
import { traitLabel } from '$lib/core/traits/labels';
import { listTraits } from '$lib/core/traits/traits';
import { keysOf, tokensOf } from '$lib/core/words/tokens';
import { m } from '$lib/paraglide/messages';
import { DIFFERENCES_SHOWN } from '../schedule-settings';
import { CLUE_SOURCES, cluesAbout, isEmptyWord, labelled, pointsOfClue } from './clues';
import type { ClueSource } from './clues';
import { labelAmong } from './name-answers';

/** A stretch of text, which is marked if it holds of only one of the two. */
export interface Stretch {
  text: string;
  isMarked: boolean;
}

export interface ContrastRow {
  label: string;
  sides: [Stretch[], Stretch[]];
}

export interface Contrast {
  /** The most telling differences. Places and notes count only where the looks are the same. */
  rows: ContrastRow[];
  shared: string[];
  /** Whether the user could see or hear a difference on meeting them. */
  looksDiffer: boolean;
}

/** The whole of a text, with the words marked that the other text lacks. */
function marked(text: string, other: string): Stretch[] {
  const shared = new Set(keysOf(other));
  const tokens = tokensOf(text);
  const stretches: Stretch[] = [];
  let reached = 0;
  for (const token of tokens.filter((one) => !shared.has(one.key) && !isEmptyWord(one))) {
    const between = text.slice(reached, token.start);
    const last = stretches.at(-1);
    if (last && tokensOf(between).every(isEmptyWord)) last.text += between + token.text;
    else stretches.push({ text: between, isMarked: false }, { text: token.text, isMarked: true });
    reached = token.end;
  }
  return [...stretches, { text: text.slice(reached), isMarked: false }].filter(({ text }) => text);
}

function ownTraits(person: Person, other: Person): Stretch[] {
  return differences(traitsOf(person), traitsOf(other))
    .slice(0, DIFFERENCES_SHOWN)
    .flatMap((trait) => [
      { text: ', ', isMarked: false },
      { text: traitLabel(trait), isMarked: true },
    ])
    .slice(1);
}

interface CluePair {
  source: ClueSource;
  texts: [string, string];
  differs: boolean;
  /** Whether both say the same of a look, and it is more than their traits do. */
  isShared: boolean;
}

function cluePairsOf(one: Person, other: Person, people: readonly Person[]): CluePair[] {
  function clueOf(person: Person, source: ClueSource): { text: string; points: string } {
    const clue = cluesAbout(person, people).find((found) => found.source === source);
    const points = new Set(clue && pointsOfClue(clue, traitsOf(person)));
    return { text: clue?.text ?? '', points: [...points].sort().join() };
  }
  return CLUE_SOURCES.map((source) => {
    const [mine, theirs] = [clueOf(one, source), clueOf(other, source)];
    const differs = mine.points !== theirs.points;
    return {
      source,
      texts: [mine.text, theirs.text],
      differs,
      isShared: isCue(source) && !differs && !!mine.points,
    };
  });
}

/** Puts what lasts before clothes, and a cue that both people have before one that only one has. */
function weaknessOf({ source, texts }: CluePair): number {
  return source === 'clothes' ? 2 : Number(texts.includes(''));
}

function rowOf({ source, texts: [mine, theirs] }: CluePair): ContrastRow {
  const { label } = labelled({ source, text: mine });
  return { label, sides: [marked(mine, theirs), marked(theirs, mine)] };
}

/** What holds of both. A trait is left out where a cue says it too: "Glasses", by "round glasses". */
function sharedBy(one: Person, other: Person, pairs: CluePair[]): string[] {
  const texts = pairs.filter(({ isShared }) => isShared).map(({ texts }) => texts[0]);
  const said = new Set(texts.flatMap((text) => keysOf(text)));
  const traits = listTraits(traitsOf(one))
    .filter(({ kind, value }) => traitsOf(other)[kind] === value)
    .map(traitLabel)
    .filter((label) => !keysOf(label).every((key) => said.has(key)));
  return [...new Set([...traits, ...texts])];
}

export function contrastOf(one: Person, other: Person, people: readonly Person[]): Contrast {
  const traits: ContrastRow = {
    label: m.practice_looks(),
    sides: [ownTraits(one, other), ownTraits(other, one)],
  };
  const pairs = cluePairsOf(one, other, people);
  const differing = pairs.filter(({ differs }) => differs);
  const cues = differing.filter(({ source }) => isCue(source));
  const looks = [
    ...(traits.sides.flat().length > 0 ? [traits] : []),
    ...cues.sort((a, b) => weaknessOf(a) - weaknessOf(b)).map(rowOf),
  ];
  return {
    rows: (looks.length > 0 ? looks : differing.map(rowOf)).slice(0, DIFFERENCES_SHOWN),
    shared: sharedBy(one, other, pairs),
    looksDiffer: looks.length > 0,
  };
}

/** What differs, to be read aloud: one person's side, and then the other's. */
export function contrastInWords({ rows }: Contrast, pair: [Person, Person]): string[] {
  return pair.flatMap((person, side) => {
    const texts = rows.map(({ sides }) => (sides[side] ?? []).map(({ text }) => text).join(''));
    const own = texts.filter(Boolean).join(', ');
    return own ? `${labelAmong(person, pair)}: ${own}` : [];
  });
}
