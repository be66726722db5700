/** Today's list, and what holds for somebody on it until the next 05:00. */
import * as v from 'valibot';
import { nextEventEnd } from '$lib/core/settings/event-mode';
import { traitsInText } from '$lib/core/traits/read-traits';
import { tidy } from '$lib/platform/i18n/text';
import { now } from '$lib/platform/time/clock';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { LayoutSchema, SeatSchema, type SeatLayout } from './circles/seats';
import { changePerson } from './people';
import { PERSON, type Person, type PersonId } from './person';

const PlanSchema = v.object({
  until: v.number(),
  wearing: v.string(),
  /** Their seat in "The room", and the layout in which it is counted. */
  seat: v.nullable(SeatSchema),
  layout: v.nullable(LayoutSchema),
});
export type DayPlan = v.InferOutput<typeof PlanSchema>;

/** The one layout that version 1 had. */
const TABLE_OF_16: SeatLayout = { shape: 'table', rows: 8, columns: 2 };

function withLayout(older: unknown): unknown {
  const isSeated = v.is(v.object({ seat: v.number() }), older);
  return { ...(older as object), layout: isSeated ? TABLE_OF_16 : null };
}

/** One person's plan for the day, filed under their id. */
export const DAY_PLAN: RecordKind<DayPlan> = {
  name: 'day-plan',
  schema: PlanSchema,
  migrations: [withLayout],
};

export function planAt(records: Records, id: PersonId, time: number): DayPlan | undefined {
  const plan = records.get(DAY_PLAN, id);
  return plan && time < plan.until ? plan : undefined;
}

/**
 * Somebody with "Wearing today" in place of their usual clothes, if the user has noted it. Whatever
 * shows or speaks clothes calls this. A hat or glasses in it stand in for tapped ones too.
 */
export function inTodaysClothes<Who extends Pick<Person, 'id' | 'cues' | 'tappedTraits'>>(
  person: Who,
  records: Records = vault.records,
  time: number = now(),
): Who {
  const clothes = planAt(records, person.id, time)?.wearing;
  if (!clothes) return person;
  const { headwear, glasses } = traitsInText(clothes, 'clothes');
  const tappedTraits = { ...person.tappedTraits };
  if (headwear && tappedTraits.headwear) tappedTraits.headwear = headwear;
  if (glasses && tappedTraits.glasses) tappedTraits.glasses = glasses;
  return { ...person, cues: { ...person.cues, clothes }, tappedTraits };
}

export function changePlan(edit: Edit, id: PersonId, change: Partial<DayPlan> = {}): void {
  if (!edit.entry(PERSON, id)) return;
  const time = Date.now();
  const plan = planAt(edit, id, time) ?? {
    until: nextEventEnd(time),
    wearing: '',
    seat: null,
    layout: null,
  };
  edit.put(DAY_PLAN, { ...plan, ...change }, id);
}

/** Those who are on the list from an earlier day. */
export function leftOverAt(records: Records, time: number): PersonId[] {
  return records
    .all(PERSON)
    .filter(({ id, onTodaysList }) => onTodaysList && !planAt(records, id, time))
    .map(({ id }) => id);
}

function setOnTodaysList(edit: Edit, ids: readonly PersonId[], onTodaysList: boolean): void {
  for (const id of ids) {
    if (edit.get(PERSON, id)?.onTodaysList !== onTodaysList)
      changePerson(edit, id, { onTodaysList });
    if (!onTodaysList) edit.remove(DAY_PLAN, id);
    else if (!planAt(edit, id, Date.now())) changePlan(edit, id);
  }
}

/** Adds people to today's list, in place of any who are left from an earlier day. */
export function fillTodaysList(edit: Edit, ids: readonly PersonId[]): void {
  setOnTodaysList(edit, ids, true);
  setOnTodaysList(edit, leftOverAt(edit, Date.now()), false);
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

export function endedPlans(records: Records, time: number): PersonId[] {
  return records.ids(DAY_PLAN).filter((id) => !planAt(records, id, time));
}

export function removeEndedPlans(): Promise<void> {
  return vault.commit((edit) => {
    for (const id of endedPlans(edit, Date.now())) edit.remove(DAY_PLAN, id);
  });
}
