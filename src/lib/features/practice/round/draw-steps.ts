/** Chooses the cards of a round, and puts them in order. The rules are in schedule-settings.ts. */
import type { Day } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import type { PracticeCard } from '../cards/deck';
import { mostAlikeFirst } from '../cards/look-alikes';
import { triesOf } from '../log';
import { isKnown, mixedUpWith } from '../mix-ups';
import { planFor } from '../plan';
import { dueDay } from '../schedule';
import {
  CARDS_IN_A_ROUND,
  CUES_ASKED_FOR_IN_A_ROUND,
  NEW_PEOPLE_IN_A_ROUND,
  SHOWN_AT_A_TIME,
  TRIES_TO_A_LASTING_CARD,
} from '../schedule-settings';
import type { Scope } from '../scope';
import { shuffled } from '../shuffle';
import type { RoundStep } from './round';

/** One card, or two that the user has mixed up and that come one after the other. */
type Run = PracticeCard[];

function sortedBy(cards: PracticeCard[], numberOf: (id: string) => number): PracticeCard[] {
  return cards.toSorted((a, b) => numberOf(a.id) - numberOf(b.id));
}

/** The first new person with those most like them, since look-alikes are best learned together. */
function newTogether([first, ...rest]: PracticeCard[], { deck, cardOf }: Scope): PracticeCard[] {
  if (!first) return [];
  const others = rest.map(({ person }) => person);
  return [first.person, ...mostAlikeFirst(first.person, others, deck)]
    .slice(0, NEW_PEOPLE_IN_A_ROUND)
    .flatMap(({ id }) => cardOf(id) ?? []);
}

/**
 * The cards in the order of their claim to a place: the longest overdue, and then new people. Those
 * that aren't due come only if the user asked for them, and then the longest unpractised first, so
 * that one round after another goes through them all.
 */
function byClaim(scope: Scope, records: Records, today: Day): PracticeCard[] {
  const { due, unmet, later } = planFor(scope.cards, records, today);
  const wanted = [
    ...sortedBy(due, (id) => Date.parse(dueDay(triesOf(id, records)) ?? today)),
    ...newTogether(unmet, scope),
  ];
  if (wanted.length > 0 && !scope.fragment) return wanted;
  return [...wanted, ...sortedBy(later, (id) => triesOf(id, records).at(-1)?.at ?? 0)];
}

function runsOf(cards: PracticeCard[], { cardOf }: Scope, records: Records): Run[] {
  const runs: Run[] = [];
  const taken = new Set<string>();
  for (const card of cards) {
    if (taken.size >= CARDS_IN_A_ROUND) break;
    if (taken.has(card.id)) continue;
    const partners = mixedUpWith(card.id, records).filter((id) => !taken.has(id));
    const run = [card, ...partners.flatMap((id) => cardOf(id) ?? []).slice(0, 1)];
    for (const { id } of run) taken.add(id);
    runs.push(shuffled(run));
  }
  return runs;
}

/** Splits the runs into sets of a few new people each, and shares the other runs out among them. */
function setsOf(runs: Run[], isUnmet: (card: PracticeCard) => boolean): Run[][] {
  const fresh = runs.filter((run) => run.some(isUnmet));
  const met = runs.filter((run) => !fresh.includes(run));
  const count = Math.max(1, Math.ceil(fresh.length / SHOWN_AT_A_TIME));
  const size = Math.ceil(fresh.length / count);
  return Array.from({ length: count }, (_, nth) => [
    ...fresh.slice(nth * size, (nth + 1) * size),
    ...met.filter((_, at) => at % count === nth),
  ]);
}

/** A few of those who have a double, to ask for a cue. A round with no cards asks about more. */
function toTellApart({ deck, withoutCard, cards }: Scope): string[] {
  return shuffled(withoutCard.map(({ id }) => id).filter((id) => deck.isDescribed(id))).slice(
    0,
    cards.length > 0 ? CUES_ASKED_FOR_IN_A_ROUND : NEW_PEOPLE_IN_A_ROUND,
  );
}

/** The steps of a new round. The card of somebody who still has a double by then is passed over. */
export function drawSteps(scope: Scope, records: Records, today: Day): RoundStep[] {
  const isUnmet = ({ id, from }: PracticeCard): boolean =>
    from !== 'note' && triesOf(id, records).length === 0;

  function answerStep({ id, from }: PracticeCard): RoundStep {
    const tries = triesOf(id, records);
    const isItsTurn = tries.length % TRIES_TO_A_LASTING_CARD === 0;
    return { task: 'answer', id, isLasting: from === 'cues' && isKnown(tries) && isItsTurn };
  }

  const runs = runsOf(byClaim(scope, records, today), scope, records);
  const cardSteps = setsOf(runs, isUnmet).flatMap((set) => [
    ...set
      .flat()
      .filter(isUnmet)
      .map(({ id }): RoundStep => ({ task: 'meet', id })),
    ...shuffled(set).flat().map(answerStep),
  ]);

  const alike = toTellApart(scope);
  const unmet = alike.filter((id) => triesOf(id, records).length === 0);
  return [
    ...cardSteps,
    ...alike.map((id): RoundStep => ({ task: 'tell-apart', id })),
    ...unmet.map((id): RoundStep => ({ task: 'meet', id })),
    ...shuffled(alike).map((id): RoundStep => ({ task: 'answer', id })),
  ];
}
