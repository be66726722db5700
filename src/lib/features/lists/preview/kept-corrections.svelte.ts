/**
 * Keeps what the user has corrected in a preview until the list is added or cancelled, so that it
 * outlasts Back, the lock and a visit to another screen. It is in memory alone, as the list is.
 */
import { SvelteMap } from 'svelte/reactivity';
import type { Column } from '../columns';
import type { LineRole, ListLine, ReadList } from '../table';
import type { LineCorrections } from './corrections';

export class Corrections implements LineCorrections {
  readonly roles = new SvelteMap<number, LineRole>();
  readonly names = new SvelteMap<number, string>();
  /** Whether somebody is the person in Halo who shares their name, where the user has said. */
  readonly areSame = new SvelteMap<number, boolean>();
  /** What each column holds, once the user has changed any. */
  columns = $state.raw<Column[]>();
  areChildren = $state(false);
  /** The group's name, once the user has typed one. While the preview is open, it is stored too. */
  group = $state<string>();

  get wouldReloadLose(): boolean {
    const ofLines = this.roles.size + this.names.size + this.areSame.size;
    return ofLines > 0 || !!this.columns || this.areChildren;
  }

  get isBlank(): boolean {
    return !this.wouldReloadLose && this.group === undefined;
  }
}

/** What tells a list from others: its label, its columns as guessed, and the words of its lines. */
interface Outline {
  label: string | undefined;
  columns: string;
  /** Each line's place, by its words. */
  places: Record<string, number>;
}

let kept: { outline: Outline; corrections: Corrections }[] = [];

export function outlineOf(list: ReadList, read: readonly ListLine[]): Outline {
  const table = Array.isArray(list) ? undefined : list;
  const counts = Object.create(null) as Record<string, number>;
  // Lines with the same words are told apart by their order.
  const places = Object.fromEntries(
    read.map(({ text }, place) => [`${(counts[text] = (counts[text] ?? 0) + 1)} ${text}`, place]),
  );
  return { label: table?.label, columns: String(table?.columns), places };
}

/** Whether two lists are one, though the user may have gone back and edited some of its lines. */
function isSameList(before: Outline, now: Outline): boolean {
  const lines = Object.keys(before.places);
  const shared = lines.filter((line) => line in now.places);
  return before.label === now.label && 2 * shared.length > lines.length;
}

/** The corrections of a list, with each that was made to the same line in an earlier preview. */
export function correctionsOf(outline: Outline): Corrections {
  const corrections = new Corrections();
  kept = kept.filter((one) => !one.corrections.isBlank);
  const earlier = kept.find((one) => isSameList(one.outline, outline));
  kept = [...kept.filter((one) => one !== earlier), { outline, corrections }];
  if (!earlier) return corrections;

  const { roles, names, areSame, columns, areChildren, group } = earlier.corrections;
  for (const [line, place] of Object.entries(outline.places)) {
    const was = earlier.outline.places[line];
    if (was === undefined) continue;
    const [role, name, isSame] = [roles.get(was), names.get(was), areSame.get(was)];
    if (role) corrections.roles.set(place, role);
    if (name !== undefined) corrections.names.set(place, name);
    if (isSame !== undefined) corrections.areSame.set(place, isSame);
  }
  if (earlier.outline.columns === outline.columns) corrections.columns = columns;
  corrections.areChildren = areChildren;
  corrections.group = group;
  return corrections;
}

/** Keeps a list's corrections again, after adding it has been undone. */
export function keepCorrections(outline: Outline, corrections: Corrections): void {
  kept = [{ outline, corrections }];
}

export function forgetCorrections(): void {
  kept = [];
}

/** Has the browser ask before a reload that would lose corrections. */
export function guardCorrections(event: BeforeUnloadEvent): void {
  if (kept.some(({ corrections }) => corrections.wouldReloadLose)) event.preventDefault();
}
