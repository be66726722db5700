/**
 * How seats are stored. Each is filed under the person who sits there, so that a removal, a merge
 * and a restore treat it like anything else about them.
 */
import * as v from 'valibot';
import { m } from '$lib/paraglide/messages';
import { markOf } from '$lib/platform/vault/history';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import type { PersonId } from '../person';

export const MOST_SEATS = 40;

const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(1));

/** A table is two columns of seats, with the table between them. */
export const LayoutSchema = v.pipe(
  v.object({ shape: v.picklist(['rows', 'table']), rows: CountSchema, columns: CountSchema }),
  v.check(({ rows, columns }) => rows * columns <= MOST_SEATS),
  v.check(({ shape, columns }) => shape === 'rows' || columns === 2),
);
export type SeatLayout = v.InferOutput<typeof LayoutSchema>;

/** A seat's number, counted from 0 along each row, from the front. */
export const SeatSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(MOST_SEATS - 1),
);

/** What a seat is called, such as "Row 2, seat 3". */
export function seatLabel({ shape, columns }: SeatLayout, seat: number): string {
  const [row, column] = [Math.floor(seat / columns) + 1, (seat % columns) + 1];
  if (shape === 'rows') return m.seats_in_row({ row, number: column });
  return column === 1 ? m.seats_on_left({ number: row }) : m.seats_on_right({ number: row });
}

const GroupSeatSchema = v.object({
  group: v.string(),
  seat: v.nullable(SeatSchema),
  layout: LayoutSchema,
});
export type GroupSeat = v.InferOutput<typeof GroupSeatSchema>;

/** One person's seat in one group, with the layout in which it is counted. */
export const GROUP_SEAT: RecordKind<GroupSeat> = { name: 'group-seat', schema: GroupSeatSchema };

const addressOf = (id: PersonId, group: string): string => `${id}/${markOf(group)}`;

export function seatInGroup(records: Records, id: PersonId, group: string): GroupSeat | undefined {
  return records.get(GROUP_SEAT, addressOf(id, group));
}

export function putGroupSeat(edit: Edit, id: PersonId, seat: GroupSeat): void {
  edit.put(GROUP_SEAT, seat, addressOf(id, seat.group));
}

export function removeGroupSeat(edit: Edit, id: PersonId, group: string): void {
  edit.remove(GROUP_SEAT, addressOf(id, group));
}
