/** Event mode, in which Halo looks only for the people on today's list. */
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import * as v from 'valibot';

/**
 * The hour at which event mode ends: after the latest party, and before the next day's first
 * meeting.
 */
const ENDING_HOUR = 5;

/** When "only look for these people" ends by itself. */
export const EVENT_END: RecordKind<number> = { name: 'event-end', schema: v.number() };

export function nextEventEnd(time: number): number {
  const end = new Date(time);
  if (end.getHours() >= ENDING_HOUR) end.setDate(end.getDate() + 1);
  return end.setHours(ENDING_HOUR, 0, 0, 0);
}

export function isEventModeOnAt(time: number): boolean {
  return time < (vault.records.get(EVENT_END) ?? 0);
}

export function setEventMode(on: boolean): Promise<void> {
  return vault.commit((edit) =>
    on ? edit.put(EVENT_END, nextEventEnd(Date.now())) : edit.remove(EVENT_END),
  );
}
