/** What a result of Find says about somebody, with the words that matched marked where they stand. */
import { blankDetails, CUE_KINDS } from '$lib/core/people/details';
import { cueInWords, whoTheyAre } from '$lib/core/people/display/summary';
import { whatSetsApart } from '$lib/core/people/looks/set-apart';
import type { Person } from '$lib/core/people/person';
import type { Traits } from '$lib/core/traits/traits';
import { keysOf } from '$lib/core/words/tokens';
import { passagesIn, type Note } from '$lib/features/notes/note';
import type { Excerpt } from '../finder';

/** How many things that set somebody apart are given: as many as can be checked at a glance. */
const MOST_DISTINCTIONS = 3;
/** How many sentences of the last note are given. The row shows as much of them as fits. */
const MOST_SENTENCES = 2;

/** Somebody of whom nothing is known. Beside them, all of a lone result's look sets it apart. */
const NOBODY = blankDetails();

export interface ResultWords {
  who: Excerpt[];
  /** What sets them apart from the other results. It leaves out what the user just said. */
  apart: Excerpt[];
  /** What matched, unless it stands in another line or only repeats the query. */
  matched: Excerpt[];
  /** How the last note begins. */
  talked: Excerpt[];
}

export interface ResultContext {
  query: string;
  noticed: Traits;
  excerpts: readonly Excerpt[];
  /** The best results, which may include this one. */
  rivals: readonly Person[];
  lastNote: Note | undefined;
}

/** Puts a cue's label before it where it needs one, and moves its marks along. */
function labelled({ cues }: Person, excerpt: Excerpt): Excerpt {
  const kind = CUE_KINDS.find((one) => cues[one] === excerpt.text);
  if (!kind) return excerpt;
  const text = cueInWords(kind, excerpt.text);
  const shift = text.length - excerpt.text.length;
  return { text, marks: excerpt.marks.map(([start, end]) => [start + shift, end + shift]) };
}

export function resultWords(person: Person, context: ResultContext): ResultWords {
  const { query, noticed, excerpts, rivals, lastNote } = context;
  const typed = new Set(keysOf(query));
  const repeatsQuery = (text: string): boolean => keysOf(text).every((key) => typed.has(key));
  const inPlace = (text: string): Excerpt =>
    excerpts.find((excerpt) => excerpt.text === text) ?? { text, marks: [] };

  const others = rivals.filter(({ id }) => id !== person.id);
  const distinctions = whatSetsApart(person, others.length > 0 ? others : [NOBODY])
    .filter((one) =>
      'trait' in one ? noticed[one.trait.kind] !== one.trait.value : !repeatsQuery(one.text),
    )
    .slice(0, MOST_DISTINCTIONS);

  const who = whoTheyAre(person);
  const talked = (lastNote ? passagesIn(lastNote) : [])
    .map(({ text }) => text)
    .filter(Boolean)
    .slice(0, MOST_SENTENCES);
  const shown = new Set([person.name, ...who, ...talked, ...distinctions.map(({ text }) => text)]);

  return {
    who: who.map(inPlace),
    apart: distinctions.map((one) =>
      'cue' in one ? labelled(person, inPlace(one.text)) : { text: one.text, marks: [] },
    ),
    matched: excerpts
      .filter(({ text }) => !shown.has(text) && !repeatsQuery(text))
      .map((excerpt) => labelled(person, excerpt)),
    talked: talked.map(inPlace),
  };
}
