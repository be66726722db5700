/** Adds the people of a list in one commit, and takes that back in another. */
import type { HelperCard } from '$lib/core/links/payloads';
import { groupNamed, groupsOf, setInGroup } from '$lib/core/people/circles/groups';
import { setOnTodaysList } from '$lib/core/people/day-plan';
import { peopleLeft } from '$lib/core/people/limits';
import type { ListedPerson } from '$lib/core/people/listed-person';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON, type Person, type PersonId } from '$lib/core/people/person';
import { markRecent } from '$lib/core/people/recent';
import { compareNames } from '$lib/core/words/compare';
import { bareWords } from '$lib/core/words/name-parts';
import { soundKey } from '$lib/core/words/sounds';
import { keepCard, removeCard, SPARE_CARD, USED_CARD } from '$lib/features/helper/cards';
import { newNoteId, NOTE_LIMITS } from '$lib/features/notes/note';
import { putTypedNote } from '$lib/features/notes/typed-note';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { clipped } from '$lib/platform/i18n/text';
import { vault } from '$lib/platform/vault/vault.svelte';

export interface ListChoice {
  person: ListedPerson;
  /** The id of this person, if they are already in Halo. They then only join the group. */
  existing?: PersonId;
}

export interface AddedList {
  group: string;
  added: PersonId[];
  /** Of those already in Halo, `joined` were new to the group, and `listed` to today's list. */
  joined: PersonId[];
  listed: PersonId[];
  /** The helper's cards that were waiting, and are now used. */
  cards: HelperCard[];
}

const keyOfName = (name: string): string => bareWords(name).map(soundKey).join(' ');

/** Finds whoever has a listed person's whole name, in any script. */
export function namesakeFinder(people: readonly Person[]): (name: string) => Person | undefined {
  const bySound = groupedBy(
    people.filter(({ sample }) => !sample),
    ({ name }) => [keyOfName(name)],
  );
  return (name) =>
    bySound.get(keyOfName(name))?.find((person) => compareNames(name, person.name) === 'right');
}

/** Adds the chosen people. If they don't all fit, it changes nothing and returns null. */
export function addList(
  choices: readonly ListChoice[],
  typedGroup: string,
  isForToday: boolean,
): Promise<AddedList | null> {
  return vault.commit((edit) => {
    const placed = choices.map(({ person, existing }) => {
      const known = existing ? edit.get(PERSON, existing) : undefined;
      return { person, known, id: known?.id ?? crypto.randomUUID() };
    });
    const fresh = placed.filter(({ known }) => !known);
    if (fresh.length > peopleLeft(edit)) return null;

    const groups = groupsOf(edit.all(PERSON));
    const group = groupNamed(typedGroup, groups);
    const idsByCard = new Map(placed.map(({ person, id }) => [person.card?.token, id]));
    for (const { id, person } of fresh) {
      edit.put(PERSON, newPerson(id, person.details), id);
      for (const own of person.groups) setInGroup(edit, id, groupNamed(own, groups), true);
      if (person.overflow)
        putTypedNote(edit, newNoteId(id), clipped(person.overflow, NOTE_LIMITS.text));
      if (person.card) edit.put(USED_CARD, person.card.token, id);
      const relation = person.card?.relation;
      const to = relation && idsByCard.get(relation.to);
      if (relation && to) changePerson(edit, id, { relations: [{ is: relation.is, to }] });
    }
    const ids = placed.map(({ id }) => id);
    for (const id of ids) setInGroup(edit, id, group, true);
    if (isForToday) setOnTodaysList(edit, ids, true);
    const cards = edit.all(SPARE_CARD).filter(({ token }) => idsByCard.has(token));
    for (const card of cards) removeCard(edit, card);

    const added = fresh.map(({ id }) => id);
    markRecent(edit, added);
    const known = placed.flatMap((one) => one.known ?? []);
    return {
      group,
      added,
      joined: known.filter(({ groups }) => !groups.includes(group)).map(({ id }) => id),
      listed: known.filter(({ onTodaysList }) => isForToday && !onTodaysList).map(({ id }) => id),
      cards,
    };
  });
}

export function undoList({ group, added, joined, listed, cards }: AddedList): Promise<void> {
  return vault.commit((edit) => {
    edit.removeAllUnder(...added);
    for (const id of joined) setInGroup(edit, id, group, false);
    setOnTodaysList(edit, listed, false);
    for (const card of cards) keepCard(edit, card);
  });
}
