/**
 * Do a card's choices hold the person's nearest look-alike? The cards and choices come from the words
 * alone, by the app's own code. Who is nearest is judged by the labelled traits, which it never sees.
 */
import { readFileSync } from 'node:fs';
import { blankDetails, CUE_KINDS, type Cues } from '$lib/core/people/details';
import { newPerson, type Person } from '$lib/core/people/person';
import { TRAIT_KINDS, type TraitKind, type Traits } from '$lib/core/traits/traits';
import { Deck } from '$lib/features/practice/cards/deck';
import { namesToPick } from '$lib/features/practice/cards/name-answers';
import type { Measure } from '../text';
import { judgeShare } from './share';

type Case = Cues & {
  name: string;
  note: string;
  whereMet: string;
  groups: string[];
  traits: Traits;
};
type Nearness = (one: Traits, other: Traits) => number;

const count = (test: (kind: TraitKind) => boolean): number => TRAIT_KINDS.filter(test).length;

const shared: Nearness = (a, b) => count((kind) => !!a[kind] && a[kind] === b[kind]);
const clashing: Nearness = (a, b) => count((kind) => !!a[kind] && !!b[kind] && a[kind] !== b[kind]);
const sharedMinusClashing: Nearness = (a, b) => shared(a, b) - clashing(a, b);
/** A trait that only one of the two has counts as a difference here. */
const fewestDiffering: Nearness = (a, b) => -count((kind) => a[kind] !== b[kind]);

function personOf(words: Case, at: number): Person {
  const { name, note, whereMet, groups } = words;
  const cues = Object.fromEntries(CUE_KINDS.map((kind) => [kind, words[kind]])) as Cues;
  return { ...newPerson(String(at), { ...blankDetails(), name, note, whereMet, cues }), groups };
}

export const measure: Measure = (file, noteMiss, isCounted) => {
  const cases = (JSON.parse(readFileSync(file, 'utf8')) as { people: Case[] }).people;
  const people = cases.map(personOf);
  const labelsOf = ({ id }: Person): Traits => cases[Number(id)]?.traits ?? {};
  const deck = new Deck(people);
  const counted = people.filter(isCounted);
  const cards = counted
    .filter(({ id }) => deck.cardOf(id))
    .map((person) => ({
      person,
      offered: namesToPick(person, people, deck)
        .map((choice) => choice.person)
        .filter((other) => other !== person),
    }));
  console.log(`practice: ${cards.length} of ${counted.length} people have a card`);

  const offersNearest = (nearness: Nearness): boolean[] =>
    cards.map(({ person, offered }) => {
      const nearest = (some: Person[]): number =>
        Math.max(...some.map((other) => nearness(labelsOf(person), labelsOf(other))));
      return nearest(offered) === nearest(people.filter((other) => other !== person));
    });

  const passes = offersNearest(sharedMinusClashing);
  for (const { person, offered } of cards.filter((_, at) => !passes[at]))
    noteMiss(`${person.name}: ${offered.map(({ name }) => name).join(', ')}, and not the nearest`);

  const target = { least: 0.9 };
  return {
    nearestOffered: judgeShare('practice.nearestOffered', passes, target),
    mostSharedOffered: judgeShare('practice.mostSharedOffered', offersNearest(shared), target),
    fewestDifferingOffered: judgeShare(
      'practice.fewestDifferingOffered',
      offersNearest(fewestDiffering),
      target,
    ),
  };
};
