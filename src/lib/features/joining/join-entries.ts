/**
 * Joins two entries of one person. Merge, a list, a helper's card, a restore and an import all come
 * here. It only works out the changes, so that a screen can show them before they are made.
 */
import { DRAFT, personFrom, type Draft } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { PERSON, type Person, type PersonFields, type PersonId } from '$lib/core/people/person';
import { NOTE, notesIn } from '$lib/features/notes/note';
import { isSame } from '$lib/platform/collections/is-same';
import type { KindName } from '$lib/platform/vault/kinds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { Edit, type Change, type Entry, type Records } from '$lib/platform/vault/records';
import { chooseAnswerAndFace } from './answer-and-face';
import type { Joining, Leftover } from './joining';
import { KIND_JOINS, type KindJoin } from './kind-rules';
import { keepLeftovers } from './leftovers';
import { joinPeople } from './person-rules';

/** All that one place holds about somebody. */
export interface PersonEntry {
  id: PersonId;
  records: Records;
  /** Those of the records that are filed under the id. */
  filed: readonly Entry[];
}

/**
 * The changes that join `theirs` to `mine`. Kinds for which `isLeftAlone` is true stay as they are in
 * mine, as those must that a file can't hold.
 */
export function joinEntries(
  mine: PersonEntry,
  theirs: PersonEntry,
  joining: Joining,
  isLeftAlone: (kind: KindName) => boolean = () => false,
): Change[] {
  const pair = new Pair(mine, theirs, joining);
  if (!isLeftAlone(PERSON.name)) pair.joinPerson();
  for (const rules of KIND_JOINS) if (!isLeftAlone(rules.kind.name)) pair.joinKind(rules);
  const isNew = ({ text }: Leftover): boolean =>
    !notesIn(mine.records, mine.id).some(
      ({ note }) => note.kind === 'typed' && `${note.text}\n`.includes(`: ${text}\n`),
    );
  keepLeftovers(pair.out, mine.id, joining.leftovers.filter(isNew));
  return pair.out.changes;
}

function personIn({ records, id }: PersonEntry): PersonFields | undefined {
  const draft = records.get(DRAFT, id);
  return records.get(PERSON, id) ?? (draft && personFrom(draft));
}

class Pair {
  /** Holds only what changes. */
  readonly out = new Edit();
  /** The places of the notes that are gone, whose questions and tries must go too. */
  readonly #goneNotes: string[] = [];

  constructor(
    private readonly mine: PersonEntry,
    private readonly theirs: PersonEntry,
    private readonly joining: Joining,
  ) {}

  joinPerson(): void {
    const { mine, theirs, joining } = this;
    const there = personIn(theirs);
    if (!there) return;
    const here = personIn(mine);
    const isPerson = [mine, theirs].some(({ records, id }) => records.entry(PERSON, id));
    const joined = here ? this.#joinFields(here, there) : { ...there, id: mine.id };
    if (!here) this.#takePhotos();
    if (isPerson && mine.records.entry(DRAFT, mine.id)) this.#set(DRAFT, '', undefined);
    else if (isSame(here, joined) && !joining.isMerge) return;
    // The schemas refuse a face with no yes.
    if (isPerson) this.#set(PERSON, '', joined as Person);
    else this.#set(DRAFT, '', joined as Draft);
  }

  #joinFields(here: PersonFields, there: PersonFields): PersonFields {
    const { mine, theirs, joining } = this;
    const isUnread = [mine, theirs].some(hasUnreadPhotos);
    const photosOf = ({ records, id }: PersonEntry): string[] | undefined =>
      isUnread ? undefined : records.get(PHOTOS, id);
    const sides = {
      mine: { ...here, photos: photosOf(mine) },
      theirs: { ...there, photos: photosOf(theirs) },
    };
    const { answer, face } = chooseAnswerAndFace(sides, joining);
    if (face === 'theirs') this.#takePhotos();
    const { consent, saidNoOn } = sides[answer];
    return joinPeople({ ...here, consent, saidNoOn, face: sides[face].face }, there, joining);
  }

  #takePhotos(): void {
    const photos = this.theirs.records.entry(PHOTOS, this.theirs.id);
    if (photos) this.#take(PHOTOS, photos, '');
    else if (this.mine.records.entry(PHOTOS, this.mine.id)) this.#set(PHOTOS, '', undefined);
  }

  joinKind(rules: KindJoin): void {
    const [here, there] = [byPlace(this.mine, rules), byPlace(this.theirs, rules)];
    for (const place of new Set([...here.keys(), ...there.keys()]))
      this.#joinRecord(rules, place, here.get(place), there.get(place));
  }

  #joinRecord(rules: KindJoin, place: string, here?: Entry, there?: Entry): void {
    const { kind } = rules;
    const mine = here && this.mine.records.get(kind, here.id);
    const theirs = there && this.theirs.records.get(kind, there.id);
    if ((here && mine === undefined) || (there && theirs === undefined))
      return this.#joinUnread(rules, place, here, there);
    if (isSame(mine, theirs)) return;

    const path = kind.name + place;
    const isOrphan = this.#goneNotes.some((note) => `${place}/`.startsWith(`${note}/`));
    const joined = isOrphan ? undefined : rules.join(mine, theirs, path, this.joining);
    if (kind === NOTE && joined === undefined) this.#goneNotes.push(place);
    if (there && this.joining.keptBeside.has(path)) this.#keepBeside(rules, there, place);
    if (!isSame(mine, joined)) this.#set(kind, this.#placeFor(kind, place, here, there), joined);
  }

  /** A record stays where it was filed, unless another stands there in mine. */
  #placeFor(kind: RecordKind<unknown>, place: string, here?: Entry, there?: Entry): string {
    if (here) return here.id.slice(this.mine.id.length);
    const own = there?.id.slice(this.theirs.id.length) ?? place;
    return this.mine.records.entry(kind, this.mine.id + own) ? place : own;
  }

  /** A merge moves bulky records without reading them. */
  #joinUnread(rules: KindJoin, place: string, here?: Entry, there?: Entry): void {
    if (there && !here) this.#take(rules.kind, there, place);
    else if (there && this.joining.isMerge) this.#keepBeside(rules, there, place);
  }

  #keepBeside(rules: KindJoin, entry: Entry, place: string): void {
    if (rules.placeBeside) this.#take(rules.kind, entry, rules.placeBeside(place));
  }

  #take(kind: RecordKind<unknown>, entry: Entry, place: string): void {
    const value = this.theirs.records.get(kind, entry.id);
    if (value === undefined) this.out.apply({ ...entry, id: this.mine.id + place });
    else this.#set(kind, place, value);
  }

  #set<T>(kind: RecordKind<T>, place: string, value: T | undefined): void {
    const id = this.mine.id + place;
    if (value === undefined) this.out.apply({ kind: kind.name, id, slot: null });
    else this.out.put(kind, value, id);
  }
}

const hasUnreadPhotos = ({ records, id }: PersonEntry): boolean =>
  !!records.entry(PHOTOS, id) && records.get(PHOTOS, id) === undefined;

/** An entry's readable records of one kind, by what follows the person's id in theirs. */
function byPlace({ id, records, filed }: PersonEntry, rules: KindJoin): Map<string, Entry> {
  const { kind } = rules;
  const readable = filed.filter(
    (entry) => entry.kind === kind.name && records.entry(kind, entry.id),
  );
  return new Map(
    readable.map((entry) => [
      rules.placeOf?.(records.get(kind, entry.id)) ?? entry.id.slice(id.length),
      entry,
    ]),
  );
}
