/** The few ways in which two values are joined. Each field and each kind of record picks one. */
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { isSame } from '$lib/platform/collections/is-same';
import { factsIn } from '$lib/platform/vault/history';
import type { Conflict, Joining, Settlement } from './joining';

/** Joins two values that stand at `path`. */
export type JoinRule<T> = (mine: T, theirs: T, path: string, joining: Joining) => T;

/** A rule for every field, so that a field without one doesn't compile. */
export type FieldRules<T> = { [Field in keyof T]-?: JoinRule<T[Field]> };

export interface ValueWording<T> {
  label: () => string;
  words: (value: NonNullable<T>, joining: Joining) => string;
  /** Keeps the other value of a conflict. Without this, the user must choose one of the two. */
  keepOther?: (other: NonNullable<T>, path: string, joining: Joining) => void;
}

export const keepMine = <T>(mine: T): T => mine;

/** The larger of two values, or the later of two days. A value that is there beats one that isn't. */
export function larger<T>(mine: T, theirs: T): T {
  return (theirs && !mine) || theirs > mine ? theirs : mine;
}

function wordsOf<T>(value: T, { words }: ValueWording<T>, joining: Joining): string {
  return value === undefined || value === null ? '' : words(value, joining);
}

/** Settles a value that both sides have changed. The user is asked only if there is a choice to see. */
function settle<T>(values: [T, T], wording: ValueWording<T>, path: string, joining: Joining): T {
  const [mine, theirs] = values;
  const [here = '', there = ''] = values.map((value) => wordsOf(value, wording, joining));
  if (!here && !there) return mine;
  let ways: Conflict['ways'] = here ? ['mine', 'theirs'] : ['theirs', 'mine'];
  if (here && there && wording.keepOther) ways = ['both', ...ways];
  const way = joining.settle({ path, label: wording.label(), mine: here, theirs: there, ways });
  if (way === 'both' && theirs !== undefined && theirs !== null)
    wording.keepOther?.(theirs, path, joining);
  return way === 'theirs' ? theirs : mine;
}

/**
 * One value, taken whole from the side that changed it. If both did, `combine` makes one of the two,
 * or else it is a conflict.
 */
export function single<T>(
  wording: ValueWording<T>,
  combine: (mine: T, theirs: T) => T | undefined = () => undefined,
): JoinRule<T> {
  return (mine, theirs, path, joining) => {
    const side = joining.whoChanged(factsIn(path, mine), factsIn(path, theirs));
    if (side === null || side === 'mine') return mine;
    const joined = side === 'theirs' ? theirs : combine(mine, theirs);
    if (side === 'both' && joined === undefined)
      return settle([mine, theirs], wording, path, joining);
    const [before = '', after = ''] = [mine, joined as T].map((one) =>
      wordsOf(one, wording, joining),
    );
    joining.tell(wording.label(), before, after);
    return joined as T;
  };
}

/** A value that isn't worth a word to the user. If both sides changed it, mine stays. */
export const unspoken = <T>(mine: T, theirs: T, path: string, joining: Joining): T =>
  joining.whoChanged(factsIn(path, mine), factsIn(path, theirs)) === 'theirs' ? theirs : mine;

/** The user's own words. Those that lose their field go into a note, unless `keepOther` says where. */
export function text(
  label: () => string,
  keepOther: ValueWording<string>['keepOther'] = (other, _, joining) =>
    void joining.leftovers.push({ label: label(), text: other }),
): JoinRule<string> {
  return single({ label, words: (value) => value, keepOther }, (mine, theirs) =>
    fold(mine) === fold(theirs) ? mine : undefined,
  );
}

export const flag = (label: () => string): JoinRule<boolean> =>
  single({ label, words: (isOn) => (isOn ? m.join_on() : '') });

/** An object whose fields are each joined by their own rule. */
export function fields<T extends object>(rules: FieldRules<T>): JoinRule<T> {
  return (mine, theirs, path, joining) => {
    const joined = { ...mine };
    for (const field of Object.keys(rules) as (keyof T & string)[])
      joined[field] = rules[field](mine[field], theirs[field], `${path}.${field}`, joining);
    return joined;
  };
}

export interface MemberWording<T> extends ValueWording<T> {
  /** What makes two members the same one, though they differ. Without it, only equal ones are. */
  keyOf?: (member: T) => string;
  /** Whether the user is told how many there are, and not what each says. */
  isCounted?: true;
}

/** A list that gains what either side added, and loses what either deleted. */
export function members<T>(wording: MemberWording<T>): JoinRule<T[]> {
  const keyOf = wording.keyOf ?? ((member: T): string => JSON.stringify(member));
  return (mine, theirs, path, joining) => {
    const here = new Map(mine.map((member) => [keyOf(member), member]));
    const there = new Map(theirs.map((member) => [keyOf(member), member]));
    const factsOf = (member: T | undefined): string[] =>
      member === undefined ? [] : factsIn(path, [member]);

    const joined = [...new Set([...here.keys(), ...there.keys()])].flatMap((key): T[] => {
      const both: [T | undefined, T | undefined] = [here.get(key), there.get(key)];
      const side: Settlement | null = joining.whoChanged(factsOf(both[0]), factsOf(both[1]));
      let member = side === 'theirs' ? both[1] : both[0];
      if (side === 'both') member = settle<T | undefined>(both, wording, `${path}/${key}`, joining);
      return member === undefined ? [] : [member];
    });
    const gone = mine.filter((member) => !joined.includes(member));
    const added = joined.filter((member) => !mine.includes(member));
    if (gone.length + added.length === 0) return mine;

    const list = (some: T[]): string =>
      wording.isCounted
        ? String(some.length || '')
        : some.map((member) => wordsOf(member, wording, joining)).join(', ');
    joining.tell(wording.label(), list(gone), '');
    joining.tell(wording.label(), '', list(added));
    // Their order is taken with their members, so that two copies end up alike.
    const isTheirs =
      joined.length === theirs.length && joined.every((one) => isSame(one, there.get(keyOf(one))));
    return isTheirs ? theirs : joined;
  };
}
