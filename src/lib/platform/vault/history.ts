/**
 * The little history that lets two copies of a person be joined. Every commit records it, and it
 * holds no times and no words, so it depends on no clock and names nobody.
 */
import * as v from 'valibot';
import { groupedBy } from '../collections/grouped-by';
import { isSame } from '../collections/is-same';
import { rulesOf } from './kinds';
import type { RecordKind } from './record-kind';
import { anyValueOf, type Change, type Edit, type Entry, type Records } from './records';

const CountsSchema = v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(1)));
export type Counts = v.InferOutput<typeof CountsSchema>;

const HistorySchema = v.object({
  /** How many commits each device has made to this person. It shows which copy has seen more. */
  edits: CountsSchema,
  /** How often each fact has been deleted or typed over, by its mark. */
  dropped: v.optional(CountsSchema, () => ({})),
  /** Which of a device's commits set each fact, by `device/mark`. */
  added: v.optional(CountsSchema, () => ({})),
  /** The id of the entry that this one was merged into. */
  mergedInto: v.optional(v.string()),
});
export type PersonHistory = v.InferOutput<typeof HistorySchema>;

/** One person's history, filed under their id. With no person beside it, it tells of a removal. */
export const HISTORY: RecordKind<PersonHistory> = { name: 'history', schema: HistorySchema };

/** This vault's random name in `edits`. */
export const DEVICE: RecordKind<string> = { name: 'device', schema: v.string() };

export const historyOf = (records: Records, id: string): PersonHistory =>
  records.get(HISTORY, id) ?? { edits: {}, dropped: {}, added: {} };

/**
 * Breaks a value into facts: one for each field that isn't blank, at any depth, and one for each
 * member of a list. It needs no schema, so a new field has a history from its first day.
 */
export function factsIn(path: string, value: unknown): string[] {
  const factOf = (part: unknown): string => `${path}=${JSON.stringify(part)}`;
  if (!value && value !== 0) return [];
  if (Array.isArray(value)) return value.map(factOf);
  if (typeof value !== 'object') return [factOf(value)];
  return Object.entries(value).flatMap(([field, part]) => factsIn(`${path}.${field}`, part));
}

/** The path of a person's or draft's own record. They share it, since one becomes the other. */
export const DETAILS_PATH = 'details';

/** Where a record stands among its person's, such as `note/3f2a`. */
const pathOf = ({ kind, id }: Pick<Entry, 'kind' | 'id'>): string =>
  rulesOf(kind).hasName ? DETAILS_PATH : kind + id.replace(/^[^/]*/, '');

/** A fact's 32-bit FNV-1a hash. */
export function markOf(fact: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < fact.length; at++) hash = Math.imul(hash ^ fact.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** The facts of those records that have a history. */
export function factsOfRecords(entries: readonly (Change | undefined)[]): string[] {
  return entries.flatMap((entry) =>
    entry?.slot && hasHistory(entry) ? factsIn(pathOf(entry), anyValueOf(entry)) : [],
  );
}

export function hasHistory({ kind }: Change): boolean {
  const { backup, outlivesRemoval, isTyping } = rulesOf(kind);
  return (backup === 'with-person' || backup === 'cards') && !outlivesRemoval && !isTyping;
}

/** The counts that mark as dropped each of a copy's facts that isn't among `kept`. */
export function dropsOf(facts: string[], kept: string[], { dropped }: PersonHistory): Counts {
  const staying = new Set(kept);
  const marks = facts.filter((fact) => !staying.has(fact)).map(markOf);
  return Object.fromEntries(marks.map((mark) => [mark, (dropped[mark] ?? 0) + 1]));
}

/**
 * Whether `other` has deleted or typed over a fact that `holder` still has. Dropping it says nothing
 * of a later or separate time that it was set, which `other` hasn't seen.
 */
export function hasDropped(other: PersonHistory, fact: string, holder: PersonHistory): boolean {
  const mark = markOf(fact);
  const hasSeenItSet = Object.keys(holder.edits).every(
    (device) => (holder.added[`${device}/${mark}`] ?? 0) <= (other.edits[device] ?? 0),
  );
  return hasSeenItSet && (other.dropped[mark] ?? 0) > (holder.dropped[mark] ?? 0);
}

export function highest(one: Counts, other: Counts): Counts {
  const counts = { ...one };
  for (const [key, count] of Object.entries(other)) counts[key] = Math.max(count, one[key] ?? 0);
  return counts;
}

const isThere = (records: Records, id: string): boolean =>
  ['person', 'draft', 'spare-card'].some((kind) => records.entryAt({ kind, id }));

const ownerOf = ({ id }: Change): string => id.replace(/\/.*/, '');

/** The bulky records that must be read before an edit's history can be recorded. */
export function bulkReplacedBy(before: Records, edit: Edit): Entry[] {
  return edit.changes
    .filter((change) => hasHistory(change) && isThere(edit, ownerOf(change)))
    .flatMap((change) => before.entryAt(change) ?? [])
    .filter(({ bulky, stored }) => bulky && stored === undefined);
}

/**
 * Adds to an edit the history of what it changes. `before` must hold the values of the bulky records
 * that the edit replaces. The cost depends only on the records that were changed.
 */
export function recordHistory(before: Records, edit: Edit): void {
  const changesByOwner = groupedBy(edit.changes.filter(hasHistory), (change) => [ownerOf(change)]);
  for (const [owner, changes] of changesByOwner) {
    // Somebody who has only just been added has no past.
    if (!isThere(before, owner)) continue;
    const past = historyOf(before, owner);
    const history = historyOf(edit, owner);
    const replaced = changes.map((change) => before.entryAt(change));
    const factsBefore = factsOfRecords(replaced);
    const drops = dropsOf(factsBefore, factsOfRecords(changes), past);
    // A merge counts itself, and what a restore brings was counted where it was done.
    const isCounted = !isSame(history.edits, past.edits);
    const edits = isCounted ? history.edits : withOneMore(history.edits, deviceOf(edit));
    const added = withoutMarks(history.added, drops);
    if (!isCounted) {
      const device = deviceOf(edit);
      for (const mark of newMarks(changes, factsBefore))
        added[`${device}/${mark}`] = edits[device] ?? 1;
    }
    const facts = isThere(edit, owner)
      ? { dropped: highest(history.dropped, drops), added }
      : { dropped: {}, added: {} };
    edit.put(HISTORY, { ...history, edits, ...facts }, owner);
  }
}

export const withoutMarks = (added: Counts, marks: Counts): Counts =>
  Object.fromEntries(Object.entries(added).filter(([key]) => !marks[key.replace(/.*\//, '')]));

/**
 * The marks of the facts that some changes set. Photos, clips, notes and tries are left out: they
 * are many, and two devices never make the same one.
 */
function newMarks(changes: readonly Change[], factsBefore: readonly string[]): string[] {
  const known = new Set(factsBefore);
  const mayRecur = changes.filter(
    (one) => one.slot && !one.bulky && !rulesOf(one.kind).isReadLater,
  );
  return factsOfRecords(mayRecur)
    .filter((fact) => !known.has(fact))
    .map(markOf);
}

/** Leaves word of where a merged entry has gone, so that other copies of it can follow. */
export function recordMerge(edit: Edit, from: string, mergedInto: string): void {
  const [gone, kept] = [historyOf(edit, from), historyOf(edit, mergedInto)];
  const device = deviceOf(edit);
  const edits = withOneMore(gone.edits, device);
  edit.put(HISTORY, { edits, dropped: {}, added: {}, mergedInto }, from);
  edit.put(HISTORY, { ...kept, edits: withOneMore(kept.edits, device) }, mergedInto);
}

const withOneMore = (counts: Counts, key: string): Counts => ({
  ...counts,
  [key]: (counts[key] ?? 0) + 1,
});

function deviceOf(edit: Edit): string {
  const device = edit.get(DEVICE) ?? crypto.randomUUID().slice(0, 8);
  if (!edit.entry(DEVICE)) edit.put(DEVICE, device);
  return device;
}
