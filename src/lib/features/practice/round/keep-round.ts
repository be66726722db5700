/**
 * Keeps the round that is under way in the browser's history, where it outlasts a reload, a switch
 * of language and a visit to another screen.
 */
import { go } from '$lib/platform/i18n/navigation';
import { dayOf } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';
import {
  currentProgress,
  goBack,
  pushProgress,
  replaceProgress,
} from '$lib/ui/navigation/way-back.svelte';
import type { Scope } from '../scope';
import { drawSteps } from './draw-steps';
import type { RoundState } from './round';

export const currentRound = (): RoundState | undefined => currentProgress().round;

function newRound(scope: Scope): RoundState {
  const steps = drawSteps(scope, vault.records, dayOf());
  return { fragment: scope.fragment, way: scope.deck.way, steps, reached: 0, toLookAt: [] };
}

/** Starts a round from the Practice screen, to which Back returns. */
export function startRound(scope: Scope): void {
  if (!currentRound()) pushProgress({ round: { ...newRound(scope), hasOwnEntry: true } });
}

/**
 * Starts the round that an address asks for, so that Back returns to the screen that linked to it.
 * The fragment is dropped, or the round would start again as soon as it ended.
 */
export async function startRoundInPlace(scope: Scope): Promise<void> {
  await go('/app/practice/', { replaceState: true });
  replaceProgress({ round: newRound(scope) });
}

export function startAnotherRound(scope: Scope): void {
  keepRound({ ...newRound(scope), hasOwnEntry: currentRound()?.hasOwnEntry });
}

/** Keeps a change, unless the user has left the round while an answer was being saved. */
export function keepRound(round: RoundState): void {
  if (currentRound()) replaceProgress({ round });
}

export async function endRound(): Promise<void> {
  if (currentRound()?.hasOwnEntry) await goBack(1);
  else replaceProgress({});
}
