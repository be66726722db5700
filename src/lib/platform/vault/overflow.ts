/**
 * Holds an urgent commit in localStorage while IndexedDB is full. A full IndexedDB takes no write
 * at all, not even the manifest that removes somebody, but localStorage has a quota of its own. The
 * commit is sealed as it would be in the database.
 */
import { base64 } from '@scure/base';
import type { Sealed } from './cipher';

const KEY = 'halo-overflow';

type Row = [slot: string, iv: string, data: string];

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(base64.decode(text));

export function readOverflow(): Map<string, Sealed> {
  const rows = JSON.parse(localStorage.getItem(KEY) ?? '[]') as Row[];
  return new Map(
    rows.map(([slot, iv, data]) => [slot, { iv: bytesOf(iv), data: bytesOf(data).buffer }]),
  );
}

export function writeOverflow(slots: ReadonlyMap<string, Sealed>): void {
  const rows = [...slots].map(([slot, { iv, data }]): Row => [
    slot,
    base64.encode(iv),
    base64.encode(new Uint8Array(data)),
  ]);
  localStorage.setItem(KEY, JSON.stringify(rows));
}

export const clearOverflow = (): void => localStorage.removeItem(KEY);
