/** The deck of the user's people as they are now. It is kept from one visit to the next. */
import { CLIP, hasClip } from '$lib/core/people/clips/clips';
import { inTodaysClothes } from '$lib/core/people/day-plan';
import { everybody } from '$lib/core/people/people';
import { ownerOf, type Person } from '$lib/core/people/person';
import { memoised } from '$lib/platform/collections/memoised';
import { vault } from '$lib/platform/vault/vault.svelte';
import { Deck, type Way } from './deck';

/** The decks that were made of one list of people, by all else that went into them. */
const decksOf = memoised<readonly Person[], Map<string, Deck>>(() => new Map());

export function currentDeck(way: Way, time: number): Deck {
  const { records } = vault;
  const usual = everybody();
  const people = usual.map((person) => inTodaysClothes(person, records, time));
  const wearing = people.flatMap((person, at) =>
    person === usual[at] ? [] : [person.id, person.cues.clothes],
  );
  const withGreeting = records
    .ids(CLIP)
    .map(ownerOf)
    .filter((id) => hasClip(records, id, 'greeting'));

  const decks = decksOf(usual);
  const key = JSON.stringify([way, wearing, withGreeting]);
  const deck = decks.get(key) ?? new Deck(people, way, new Set(withGreeting));
  decks.set(key, deck);
  return deck;
}
