/** Today's list, and what holds for somebody on it until the next 05:00. */
import * as v from 'valibot';
import { nextEventEnd } from '$lib/core/settings/event-mode';
import { tidy } from '$lib/platform/i18n/text';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { changePerson } from './people';
import { PERSON, type Person, type PersonId } from './person';

export const MOST_SEATS = 16;

const PlanSchema = v.object({
  until: v.number(),
  wearing: v.string(),
  /** The person's seat, counted left and then right from the top of the table. */
  seat: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_SEATS - 1))),
});
export type DayPlan = v.InferOutput<typeof PlanSchema>;

/** One person's plan for the day, filed under their id. */
export const DAY_PLAN: RecordKind<DayPlan> = { name: 'day-plan', schema: PlanSchema };

export function planAt(records: Records, id: PersonId, time: number): DayPlan | undefined {
  const plan = records.get(DAY_PLAN, id);
  return plan && time < plan.until ? plan : undefined;
}

/** Somebody with "Wearing today" in place of their usual clothes, if the user has noted it. */
export function inTodaysClothes<Who extends Pick<Person, 'id' | 'cues'>>(
  person: Who,
  records: Records,
  time: number,
): Who {
  const clothes = planAt(records, person.id, time)?.wearing;
  return clothes ? { ...person, cues: { ...person.cues, clothes } } : person;
}

export function changePlan(edit: Edit, id: PersonId, change: Partial<DayPlan> = {}): void {
  if (!edit.entry(PERSON, id)) return;
  const now = Date.now();
  const plan = planAt(edit, id, now) ?? { until: nextEventEnd(now), wearing: '', seat: null };
  edit.put(DAY_PLAN, { ...plan, ...change }, id);
}

export function setOnTodaysList(edit: Edit, ids: readonly PersonId[], onTodaysList: boolean): void {
  for (const id of ids) {
    changePerson(edit, id, { onTodaysList });
    if (onTodaysList) changePlan(edit, id);
    else edit.remove(DAY_PLAN, id);
  }
}

/** Puts people on today's list or takes them off. For those on it already, it renews the day. */
export function changeTodaysList(ids: readonly PersonId[], isOn: boolean): Promise<void> {
  return vault.commit((edit) => setOnTodaysList(edit, ids, isOn));
}

/** Stores "Wearing today" as it is typed. */
export function describeWearing(id: PersonId, text: string): Promise<void> {
  return vault.commitLatest(`wearing/${id}`, (edit) =>
    changePlan(edit, id, { wearing: tidy(text) }),
  );
}

/** Gives a seat to `id`, and takes it from whoever had it. With no `id`, the seat is left empty. */
export function giveSeat(place: number, id?: PersonId): Promise<void> {
  return vault.commit((edit) => {
    for (const other of edit.ids(DAY_PLAN)) {
      if (planAt(edit, other, Date.now())?.seat === place) changePlan(edit, other, { seat: null });
    }
    if (id) changePlan(edit, id, { seat: place });
  });
}

export function endedPlans(records: Records, time: number): PersonId[] {
  return records.ids(DAY_PLAN).filter((id) => !planAt(records, id, time));
}

export function removeEndedPlans(): Promise<void> {
  return vault.commit((edit) => {
    for (const id of endedPlans(edit, Date.now())) edit.remove(DAY_PLAN, id);
  });
}
