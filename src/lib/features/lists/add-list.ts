/** Adds the people of a list in one commit, and takes that back in another. */
import type { HelperCard } from '$lib/core/links/payloads';
import { groupNamed, groupsOf, setInGroup } from '$lib/core/people/circles/groups';
import { fillTodaysList } from '$lib/core/people/day-plan';
import type { Details } from '$lib/core/people/details';
import { peopleLeft } from '$lib/core/people/limits';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { addPerson } from '$lib/core/people/people';
import { newPerson, PERSON, type Person, type PersonId } from '$lib/core/people/person';
import { markRecent } from '$lib/core/people/recent';
import { keepCard, markCardUsed, removeCard, SPARE_CARD } from '$lib/features/helper/cards';
import { gainsIn, takeBack, type Gains } from '$lib/features/joining/gains';
import { joinListed } from '$lib/features/joining/merge';
import { newNoteId, NOTE_LIMITS, notesIn, type FiledNote } from '$lib/features/notes/note';
import { putTypedNote } from '$lib/features/notes/typed-note';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { clipped } from '$lib/platform/i18n/text';
import { Records, type Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { relateExported } from './own-csv/relate-exported';
import { keepList, markerFor, takeListBack, type KeptList } from './undo/kept-lists';

export interface ListChoice {
  person: ListedPerson;
  /** The id of this person, if they are already in Halo. The row is then joined to them. */
  existing?: PersonId;
}

export interface AddedList {
  group: string;
  added: PersonId[];
  /** What those who were already in Halo have gained. */
  joined: Gains;
  /** The helper's cards that were waiting, and are now used. */
  cards: HelperCard[];
  kept: KeptList;
}

const wordsOf = ({ name, note }: Details): string => JSON.stringify([name, note]);

/**
 * Adds the chosen people. If they don't all fit, it changes nothing and returns null. `seen` is who
 * was in Halo when the choices were made. Somebody with a row's very words who has come since then
 * is that row, added by another tab.
 */
export function addList(
  choices: readonly ListChoice[],
  typedGroup: string,
  isForToday: boolean,
  seen?: readonly Person[],
): Promise<AddedList | null> {
  return vault.commit((edit) => {
    const before = new Records(edit);
    const seenIds = new Set((seen ?? edit.all(PERSON)).map(({ id }) => id));
    const newcomers = groupedBy(
      edit.all(PERSON).filter(({ id }) => !seenIds.has(id)),
      (person) => [wordsOf(person)],
    );
    const placed = choices.map(({ person, existing }) => {
      const known = existing
        ? edit.get(PERSON, existing)
        : newcomers.get(wordsOf(person.details))?.shift();
      return { person, known, id: known?.id ?? crypto.randomUUID() };
    });
    const fresh = placed.filter(({ known }) => !known);
    if (fresh.length > peopleLeft(edit)) return null;

    const groups = groupsOf(edit.all(PERSON));
    const group = groupNamed(typedGroup, groups);
    for (const { id, person, known } of placed) {
      const own = [...new Set(person.groups.map((name) => groupNamed(name, groups)))];
      const fields = person.exported ?? newPerson(id, person.details);
      const entry = { ...fields, id, groups: own.filter(Boolean), relations: [] };
      if (known) joinListed(edit, entry);
      // Halo's own CSV doesn't say how old its cues are, so they get no date.
      else if (person.exported) edit.put(PERSON, entry, id);
      else addPerson(edit, entry);
      if (person.overflow)
        keepOverflow(before, edit, id, clipped(person.overflow, NOTE_LIMITS.text));
      if (person.card) markCardUsed(edit, id, person.card);
    }
    relateExported(edit, placed);
    const ids = placed.map(({ id }) => id);
    for (const id of ids) setInGroup(edit, id, group, true);
    if (isForToday) fillTodaysList(edit, ids);
    const tokens = new Set(placed.map(({ person }) => person.card?.token));
    const cards = edit.all(SPARE_CARD).filter(({ token }) => tokens.has(token));
    for (const card of cards) removeCard(edit, card);

    const added = fresh.map(({ id }) => id);
    markRecent(edit, added);
    const kept = undoOf(before, edit, ids, group);
    keepList(edit, kept);
    return { group, added, joined: gainsIn(before, edit), cards, kept };
  });
}

/** Keeps a person's overflow as a note, unless the same list has brought it before. */
function keepOverflow(before: Records, edit: Edit, id: PersonId, text: string): void {
  const isKept = ({ note }: FiledNote): boolean => note.kind === 'typed' && note.text === text;
  if (!notesIn(before, id).some(isKept)) putTypedNote(edit, newNoteId(id), text);
}

/** What must be kept to undo a list later, from the group that was named, or else from its own. */
function undoOf(before: Records, edit: Edit, ids: readonly PersonId[], group: string): KeptList {
  const markNow = markerFor(edit);
  const people = ids.flatMap((id) => edit.get(PERSON, id) ?? []);
  const gainedBy = ({ id, groups }: Person): string[] =>
    groups.filter((one) => !before.get(PERSON, id)?.groups.includes(one));
  const isNew = ({ id }: Person): boolean => !before.entry(PERSON, id);
  return {
    id: crypto.randomUUID(),
    groups: group ? [group] : [...new Set(people.flatMap(gainedBy))],
    added: people.filter(isNew).map((person) => ({ id: person.id, mark: markNow(person) })),
    joined: people
      .filter((person) => !isNew(person) && gainedBy(person).length > 0)
      .map((person) => ({ id: person.id, groups: gainedBy(person) })),
  };
}

/** Undoes a list that has just been added, with all that it gave to those who were here before. */
export function undoList({ kept, joined, cards }: AddedList): Promise<void> {
  return vault.commit((edit) => {
    takeListBack(edit, kept);
    takeBack(edit, joined);
    for (const card of cards) keepCard(edit, card);
  });
}
