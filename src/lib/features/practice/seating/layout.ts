/** The shapes and sizes of a seating plan, and what each of its seats is called. */
import { MOST_SEATS, type SeatLayout } from '$lib/core/people/circles/seats';

export const FEWEST_COLUMNS = 2;
export const MOST_COLUMNS = 8;
export const FEWEST_AT_TABLE = 4;

/** More people than this are likelier to sit in rows than around a table. */
const LARGEST_LIKELY_TABLE = 12;

export const seatCountOf = ({ rows, columns }: SeatLayout): number => rows * columns;

export const mostRowsOf = (columns: number): number => Math.floor(MOST_SEATS / columns);

/** The smallest table with this many seats, within the limits. */
export function tableFor(count: number): SeatLayout {
  const seats = Math.min(Math.max(count, FEWEST_AT_TABLE), MOST_SEATS);
  return { shape: 'table', rows: Math.ceil(seats / 2), columns: 2 };
}

/** Rows with this many seats, about as wide as they are deep, and narrow enough for a phone. */
export function rowsFor(count: number): SeatLayout {
  const wanted = Math.max(Math.ceil(Math.sqrt(count)), FEWEST_COLUMNS);
  // Rows of six hold no more than 36 within the limit, and rows of five hold all 40.
  const columns = wanted > 6 ? 5 : wanted;
  const rows = Math.min(Math.max(Math.ceil(count / columns), 1), mostRowsOf(columns));
  return { shape: 'rows', rows, columns };
}

/** The layout that a new plan for this many people starts with. */
export function firstLayoutFor(count: number): SeatLayout {
  return count <= LARGEST_LIKELY_TABLE ? tableFor(count) : rowsFor(count);
}

export function isSameLayout(one: SeatLayout, other: SeatLayout): boolean {
  return one.shape === other.shape && one.rows === other.rows && one.columns === other.columns;
}

/**
 * The number of a seat in another layout, or undefined if that has no such seat. Within one shape a
 * seat keeps its row and column, so that neighbours stay neighbours. Between shapes it keeps its
 * number.
 */
export function sameSeatIn(to: SeatLayout, from: SeatLayout, seat: number): number | undefined {
  const [row, column] = [Math.floor(seat / from.columns), seat % from.columns];
  if (to.shape !== from.shape) return seat < seatCountOf(to) ? seat : undefined;
  return row < to.rows && column < to.columns ? row * to.columns + column : undefined;
}
