import { isSame } from './is-same';

/**
 * Applies to `stored` only what differs between `before` and `after`, field by field, so that edits
 * made elsewhere to other fields stay. A field that `after` has lost is removed.
 */
export function withChanges<T extends object>(stored: T, before: T, after: T): T {
  const fields = Object.keys({ ...stored, ...after }) as (keyof T)[];
  const entries = fields.map((field) => {
    const hasChanged = !isSame(before[field], after[field]);
    return [field, (hasChanged ? after : stored)[field]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
}
