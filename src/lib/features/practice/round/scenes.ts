/**
 * What each step of a round shows. A round holds only ids, so it follows every edit, and passes over
 * a step that no longer applies, as when somebody was removed in another tab.
 */
import type { Person } from '$lib/core/people/person';
import { contrastOf } from '../cards/contrast';
import type { NameCard, PracticeCard } from '../cards/deck';
import type { Scope } from '../scope';
import type { RoundStep } from './round';

export type RoundScene =
  | { task: 'meet'; card: NameCard }
  | { task: 'answer'; card: PracticeCard; isLasting: boolean }
  | { task: 'tell-apart'; person: Person; other: Person };

/** Whom somebody can't be told from. The round of a list shows no double from outside it. */
function otherIn({ id, from }: RoundStep, { deck, people, cardOf }: Scope): Person | undefined {
  const [person, other] = [deck.personOf(id), deck.personOf(from)];
  if (person && other)
    return contrastOf(person, other, deck.people).looksDiffer ? undefined : other;
  const doubles = cardOf(id) ? [] : deck.doublesOf(id);
  return doubles.find((double) => people.includes(double));
}

export function sceneOf(step: RoundStep, scope: Scope): RoundScene | undefined {
  const { task, id } = step;
  if (task === 'tell-apart') {
    const [person, other] = [scope.deck.personOf(id), otherIn(step, scope)];
    return person && other && { task, person, other };
  }
  const card = scope.cardOf(id);
  if (task === 'meet') return card && card.from !== 'note' ? { task, card } : undefined;
  const lasting = step.isLasting ? scope.deck.lastingCardOf(id) : undefined;
  return card && { task, card: lasting ?? card, isLasting: !!lasting };
}
