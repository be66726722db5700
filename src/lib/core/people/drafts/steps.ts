import type { Route } from '$lib/platform/i18n/paths';
import { hasYes } from '../consent/consent';
import { LIMITS } from '../details';
import { SHOTS } from '../faces/shots';
import type { Draft } from './draft';

export const STEPS = ['name', 'note', 'yes', 'photos', 'cues'] as const;
export type AddingStep = (typeof STEPS)[number];

export function routeTo(id: string, step: AddingStep): Route {
  return `/app/add/#${id}/${step}`;
}

/** The step that was asked for if the draft has come that far, else the one where it stands. */
export function stepFor(draft: Draft, asked: string | undefined): AddingStep {
  const shots = draft.face?.fingerprints.length ?? 0;
  let furthest: AddingStep = 'cues';
  if (shots > 0 && shots < SHOTS.min) furthest = 'photos';
  if (!hasYes(draft)) furthest = 'yes';
  if (draft.line.text.length > LIMITS.line || draft.note.length > LIMITS.note) furthest = 'note';
  if (!draft.name || draft.name.length > LIMITS.name) furthest = 'name';
  const reachable = STEPS.slice(0, STEPS.indexOf(furthest) + 1);
  const standing = furthest === 'cues' && shots === 0 ? 'photos' : furthest;
  return reachable.find((step) => step === asked) ?? standing;
}
