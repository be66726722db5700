/** What a result of Find says about somebody, with the words that matched marked where they stand. */
import { inTodaysClothes } from '$lib/core/people/day-plan';
import { blankDetails, CUE_KINDS } from '$lib/core/people/details';
import { cueInWords, whoTheyAre } from '$lib/core/people/display/summary';
import { asCorrected } from '$lib/core/people/looks/overruled';
import { whatSetsApart } from '$lib/core/people/looks/set-apart';
import type { Person } from '$lib/core/people/person';
import { traitLabelsOf } from '$lib/core/traits/labels';
import type { Traits } from '$lib/core/traits/traits';
import { keysOf } from '$lib/core/words/tokens';
import { m } from '$lib/paraglide/messages';
import type { Excerpt } from '../finder';

/** How many things that set somebody apart are given: as many as can be checked at a glance. */
const MOST_DISTINCTIONS = 3;

/** Somebody of whom nothing is known. Beside them, all of a lone result's look sets it apart. */
const NOBODY = blankDetails();

export interface ResultWords {
  who: Excerpt[];
  /** Today's clothes, and what sets them apart from the other results, less what the user just said. */
  apart: Excerpt[];
  /** What matched, unless it stands in another line, or only repeats a query that all matched. */
  matched: Excerpt[];
  /** How the last note begins. */
  talked: Excerpt[];
}

export interface ResultContext {
  query: string;
  noticed: Traits;
  excerpts: readonly Excerpt[];
  /** Whether they match only some of what was asked, so that the user must see which. */
  isPartial: boolean;
  /** The best results, which may include this one. */
  rivals: readonly Person[];
  /** How the last note begins. */
  talked: readonly string[];
}

/** Puts an excerpt into a longer text that quotes it, and moves its marks along. */
function quotedIn(text: string, excerpt: Excerpt): Excerpt {
  const shift = text.lastIndexOf(excerpt.text);
  return { text, marks: excerpt.marks.map(([start, end]) => [start + shift, end + shift]) };
}

/** Puts a cue's label before it where it needs one. */
function labelled(person: Person, excerpt: Excerpt): Excerpt {
  const { cues } = asCorrected(person);
  const kind = CUE_KINDS.find((one) => cues[one] === excerpt.text);
  return kind ? quotedIn(cueInWords(person, kind), excerpt) : excerpt;
}

export function resultWords(person: Person, context: ResultContext): ResultWords {
  const { query, noticed, excerpts, isPartial, rivals, talked } = context;
  const typed = new Set([query, ...traitLabelsOf(noticed)].flatMap(keysOf));
  const repeatsQuery = (text: string): boolean => keysOf(text).every((key) => typed.has(key));
  const inPlace = (text: string): Excerpt =>
    excerpts.find((excerpt) => excerpt.text === text) ?? { text, marks: [] };

  const dressed = inTodaysClothes(person);
  const today = dressed === person ? [] : [dressed.cues.clothes];
  const others = rivals.filter(({ id }) => id !== person.id).map((one) => inTodaysClothes(one));
  const distinctions = whatSetsApart(dressed, others.length > 0 ? others : [NOBODY])
    .filter((one) =>
      'trait' in one ? noticed[one.trait.kind] !== one.trait.value : !repeatsQuery(one.text),
    )
    .filter(({ text }) => !today.includes(text))
    .slice(0, MOST_DISTINCTIONS - today.length);

  const who = whoTheyAre(person);
  const told = [...today, ...distinctions.map(({ text }) => text)];
  const shown = new Set([person.name, ...who, ...told, ...talked]);

  return {
    who: who.map(inPlace),
    apart: [
      ...today.map((wearing) => quotedIn(m.today_wearing_is({ wearing }), inPlace(wearing))),
      ...distinctions.map((one) =>
        'cue' in one ? labelled(person, inPlace(one.text)) : { text: one.text, marks: [] },
      ),
    ],
    matched: excerpts
      .filter(({ text }) => !shown.has(text) && (isPartial || !repeatsQuery(text)))
      .map((excerpt) => labelled(person, excerpt)),
    talked: talked.map(inPlace),
  };
}
