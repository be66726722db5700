/** Who on today's list could be taken for whom, and what tells them apart. */
import { cueInWords } from '$lib/core/people/display/summary';
import { whatSetsApart, type Distinction } from '$lib/core/people/looks/set-apart';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import type { Person } from '$lib/core/people/person';
import { differences, likeness } from '$lib/core/traits/compare';
import { listTraits, type Traits } from '$lib/core/traits/traits';
import { Deck } from '../cards/deck';
import { mostAlikeFirst } from '../cards/look-alikes';

/** The likeness from which two people could be mixed up, such as two women with long blonde hair. */
const ALIKE = 3;
/** Less is enough for a near pair, since noting what differs must not part them. See `areAlike`. */
const NEARLY_ALIKE = 2;
/** How many differences are given. One is remembered, and a second confirms it. */
const DIFFERENCES_GIVEN = 2;
/** How many of the nearest look-alikes a difference is weighed against. */
const MOST_COMPARED = 5;

export interface NearestOnList {
  other: Person;
  /** What the person has and the other lacks. It is empty if nothing is known. */
  differences: string[];
}

/**
 * Gives the person on the list who is most like this one, if anybody is like them. What somebody is
 * `wearing` today stands beside their name, so it is never given as a difference.
 */
export type LookAlikeFinder = (person: Person, wearing: string) => NearestOnList | undefined;

/** The list's traits are read once, and not again for each row. */
export function lookAlikesAmong(listed: readonly Person[]): LookAlikeFinder {
  const everyLook = listed.map((other) => ({ other, theirs: traitsOf(other) }));
  return (person, wearing) => {
    const traits = traitsOf(person);
    const alike = everyLook
      .filter(({ other, theirs }) => other.id !== person.id && areAlike(traits, theirs))
      .map(({ other, theirs }) => ({ other, score: likeness(traits, theirs) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_COMPARED)
      .map(({ other }) => other);
    // Practice's own ranking picks among them, so that both screens pair the same two.
    const [nearest] =
      alike.length > 1 ? mostAlikeFirst(person, alike, new Deck([person, ...alike])) : alike;
    if (!nearest) return undefined;
    const apart = bestDifferences(person, nearest, alike).filter((text) => text !== wearing);
    return { other: nearest, differences: apart.slice(0, DIFFERENCES_GIVEN) };
  };
}

/**
 * Of two who are nearly alike, it counts if they share as much as look-alikes do, or if all that is
 * known of one is true of the other, as with "bald, glasses" and "bald, glasses, tall".
 */
function areAlike(one: Traits, other: Traits): boolean {
  const score = likeness(one, other);
  if (score !== NEARLY_ALIKE) return score >= ALIKE;
  const own = differences(one, other).length;
  const shared = listTraits(one).length - own;
  return shared >= ALIKE || own === 0 || differences(other, one).length === 0;
}

/**
 * What sets somebody apart from their nearest look-alike. What was noted of both comes first, since
 * the other may well share what wasn't. Next comes what the fewest of their look-alikes share.
 */
function bestDifferences(person: Person, nearest: Person, alike: readonly Person[]): string[] {
  const theirs = traitsOf(nearest);
  const isSure = (one: Distinction): number =>
    Number(!!('cue' in one ? nearest.cues[one.cue] : theirs[one.trait.kind]));
  const rarestFirst = whatSetsApart(person, alike).map(({ text }) => text);
  const rankOf = ({ text }: Distinction): number =>
    rarestFirst.includes(text) ? rarestFirst.indexOf(text) : rarestFirst.length;
  return whatSetsApart(person, [nearest])
    .sort((a, b) => isSure(b) - isSure(a) || rankOf(a) - rankOf(b))
    .map((one) => ('cue' in one ? cueInWords(person, one.cue) : one.text));
}
