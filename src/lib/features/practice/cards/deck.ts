/**
 * People as practice cards. A card shows nothing that gives its answer away, and is made only if it
 * fits one person: nobody else may have all of its points.
 */
import { isCue } from '$lib/core/people/details';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import type { Person, PersonId } from '$lib/core/people/person';
import { type Traits } from '$lib/core/traits/traits';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';
import { cluesAbout, pointsOfClue, pointsOfTraits } from './clues';
import type { Clue, ClueSource } from './clues';
import { saysSomething, withoutName } from './hide-name';
import type { QuestionCard } from './question-cards';

export type Way = 'cues' | 'photo';

export interface NameCard {
  /** What its tries are filed under. */
  id: string;
  person: Person;
  from: Way | 'seat';
  /** The person as the card draws them. */
  drawn: Person;
  /** What the card says about the person, with their name blanked. A photo card has no clues. */
  clues: Clue[];
}

export type PracticeCard = NameCard | QuestionCard;

/** A clue as a card shows it. */
interface ShownClue extends Clue {
  points: string[];
}

/** All that is known of one person. */
interface Profile {
  person: Person;
  traits: Traits;
  clues: ShownClue[];
  /** Every point that is true of them, whether or not a card can show it. */
  points: Set<string>;
}

/**
 * What a card leaves out, from the most to the least. The user won't see somebody's group or note on
 * meeting them, so these come only when the card would otherwise fit somebody else too.
 */
const LEFT_OUT: ClueSource[][] = [['groups', 'note'], ['note'], ['groups'], []];
const LEFT_OUT_OF_LASTING: ClueSource[] = ['clothes', 'whereMet', 'groups', 'note'];

export const hasPhoto = ({ sample, face, saidNoOn }: Person): boolean =>
  Boolean(sample ?? face) && !saidNoOn;

/** Gives a function that reads somebody's clues, once each. A record never changes. */
const clueReaderFor = memoised((person: Person) => {
  const traits = traitsOf(person);
  const readings = new Map<string, { shown: ShownClue; points: string[] }>();

  function read(clue: Clue): { shown: ShownClue; points: string[] } {
    const { source } = clue;
    const text = [person.name, ...person.alsoCalled].reduce(
      (rest, name) => withoutName(rest, name, isCue(source)),
      clue.text,
    );
    const points = pointsOfClue(clue, traits);
    const stays = text === clue.text ? points : pointsOfClue({ source, text }, traits);
    return { points, shown: { source, text, points: stays } };
  }

  return (clue: Clue) => {
    const key = `${clue.source}:${clue.text}`;
    const reading = readings.get(key) ?? read(clue);
    readings.set(key, reading);
    return reading;
  };
});

function profileOf(person: Person, people: readonly Person[]): Profile {
  const traits = traitsOf(person);
  const readings = cluesAbout(person, people).map(clueReaderFor(person));
  return {
    person,
    traits,
    clues: readings.map(({ shown }) => shown).filter(({ text }) => saysSomething(text)),
    points: new Set([...pointsOfTraits(traits), ...readings.flatMap(({ points }) => points)]),
  };
}

const without = (clues: ShownClue[], sources: ClueSource[]): ShownClue[] =>
  clues.filter(({ source }) => !sources.includes(source));

const pointsOf = (traits: Traits, clues: ShownClue[]): string[] => [
  ...pointsOfTraits(traits),
  ...clues.flatMap(({ points }) => points),
];

/** Whether there is more to say of somebody than their group. */
const isDescribed = ({ traits, clues }: Profile): boolean =>
  pointsOf(traits, without(clues, ['groups'])).length > 0;

/** Everybody's cards. It works each one out when it is first asked for, and keeps it. */
export class Deck {
  readonly #profiles: Map<PersonId, Profile>;
  readonly #byPoint: Map<string, Profile[]>;
  readonly #cards = new Map<PersonId, NameCard | undefined>();

  /** Somebody who lacks what `way` asks for is shown the other way. */
  constructor(
    readonly people: readonly Person[],
    readonly way: Way = 'cues',
    readonly withGreeting: ReadonlySet<PersonId> = new Set(),
  ) {
    this.#profiles = new Map(people.map((person) => [person.id, profileOf(person, people)]));
    this.#byPoint = groupedBy([...this.#profiles.values()], ({ points }) => points);
  }

  personOf(id: PersonId | undefined): Person | undefined {
    return id ? this.#profiles.get(id)?.person : undefined;
  }

  traitsOf(id: PersonId): Traits {
    return this.#profiles.get(id)?.traits ?? {};
  }

  pointsOf(id: PersonId): ReadonlySet<string> {
    return this.#profiles.get(id)?.points ?? new Set();
  }

  /** Somebody's usual card. They have none if nothing is known of them, or if they have a double. */
  cardOf(id: PersonId): NameCard | undefined {
    const profile = this.#profiles.get(id);
    if (profile && !this.#cards.has(id)) this.#cards.set(id, this.#makeCard(profile));
    return this.#cards.get(id);
  }

  /** Somebody's card without their clothes and place, if what lasts is enough to know them by. */
  lastingCardOf(id: PersonId): NameCard | undefined {
    const profile = this.#profiles.get(id);
    if (!profile || this.cardOf(id)?.from !== 'cues') return undefined;
    const { person } = profile;
    if (!person.cues.clothes && !person.whereMet) return undefined;
    const drawn = { ...person, cues: { ...person.cues, clothes: '' }, whereMet: '' };
    const clues = without(profile.clues, LEFT_OUT_OF_LASTING);
    return this.#fitsOnly(profile, pointsOf(traitsOf(drawn), clues))
      ? { id, person, from: 'cues', drawn, clues }
      : undefined;
  }

  /** Somebody's card in a seating plan. A seat holds one person, so it needs no clue. */
  seatCardOf(id: PersonId): NameCard | undefined {
    const profile = this.#profiles.get(id);
    if (!profile) return undefined;
    const { person } = profile;
    const clues = without(profile.clues, ['whereMet', 'groups', 'note']);
    return { id, person, from: 'seat', drawn: person, clues };
  }

  /** All that can be said of somebody without their name, whether or not it fits others too. */
  cluesOf(id: PersonId): Clue[] {
    return without(this.#profiles.get(id)?.clues ?? [], ['groups']);
  }

  /** Somebody's doubles: the others of whom all that a card could say is true as well. */
  doublesOf(id: PersonId): Person[] {
    const profile = this.#profiles.get(id);
    if (!profile || !isDescribed(profile)) return [];
    const points = pointsOf(profile.traits, profile.clues);
    return this.#holdersOfRarest(points)
      .filter((other) => other !== profile && points.every((point) => other.points.has(point)))
      .map(({ person }) => person);
  }

  /** Whether anything is known of somebody that a card could say. */
  isDescribed(id: PersonId): boolean {
    const profile = this.#profiles.get(id);
    return !!profile && isDescribed(profile);
  }

  #makeCard(profile: Profile): NameCard | undefined {
    const { person, traits } = profile;
    const card = { id: person.id, person, drawn: person };
    const hasGreeting = this.withGreeting.has(person.id);
    if (hasPhoto(person) && (this.way === 'photo' || !(isDescribed(profile) || hasGreeting)))
      return { ...card, from: 'photo', clues: [] };

    const clues = LEFT_OUT.map((sources) => without(profile.clues, sources)).find(
      (some) =>
        isDescribed({ ...profile, clues: some }) && this.#fitsOnly(profile, pointsOf(traits, some)),
    );
    if (clues) return { ...card, from: 'cues', clues };
    // Their own voice fits nobody else.
    return hasGreeting ? { ...card, from: 'cues', clues: this.cluesOf(person.id) } : undefined;
  }

  #fitsOnly(profile: Profile, points: string[]): boolean {
    const fitsAnother = (other: Profile): boolean =>
      other !== profile && points.every((point) => other.points.has(point));
    return points.length > 0 && !this.#holdersOfRarest(points).some(fitsAnother);
  }

  /** Only those who share the rarest point can share them all, so no card is tried on everybody. */
  #holdersOfRarest(points: string[]): Profile[] {
    return points
      .map((point) => this.#byPoint.get(point) ?? [])
      .reduce((fewest, holders) => (holders.length < fewest.length ? holders : fewest));
  }
}
