/** Random lives of two people, through the real ways of asking, editing, merging, removing and restoring. */
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { hasYes } from '$lib/core/people/consent/consent';
import { withdraw } from '$lib/core/people/consent/withdrawals';
import { blankDetails, detailsOf } from '$lib/core/people/details';
import { changeDraft, DRAFT } from '$lib/core/people/drafts/draft';
import { agreedTemplate } from '$lib/core/people/faces/likeness';
import { withLine, withLineAfterEdit } from '$lib/core/people/line/line-writer';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { recordNo, recordYes } from '$lib/features/consent/answers';
import { receiveAnswer } from '$lib/features/consent/link-answers';
import { askByLink, closeRequests, openRequest } from '$lib/features/consent/requests';
import { subjectOf } from '$lib/features/consent/subject';
import { mergeEntries } from '$lib/features/joining/merge';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restore } from '$lib/features/your-data/restore/restore';
import { recordHistory } from '$lib/platform/vault/history';
import { Edit, Records } from '$lib/platform/vault/records';
import { axis } from './support/readings';
import { faceOf } from './support/records';

const IDS = ['a', 'b'];
const nth = (list, n) => list.at(-1 - (n % Math.max(list.length, 1)));

/** The phone, and what really happened as the people themselves would tell it. */
class World {
  phone = new Edit();
  backups = [];
  links = [];
  /** Null after a No. Otherwise every name that they have said yes to since. */
  agreedNames = {};

  constructor() {
    for (const id of IDS) {
      changeDraft(this.phone, id, { name: `Ben ${id}` });
      this.yesInPerson(id, 0);
      this.finish(id);
    }
  }

  #saidYes(id, name) {
    this.agreedNames[id] = [...(this.agreedNames[id] ?? []), name];
  }

  yesInPerson(id, n) {
    const subject = subjectOf(this.phone, id);
    if (!subject) return;
    recordYes(this.phone, id, n % 2 ? 'already' : 'hand-over');
    this.#saidYes(id, subject.name);
  }

  noInPerson(id) {
    recordNo(this.phone, id);
    this.agreedNames[id] = null;
  }

  ask(id) {
    askByLink(this.phone, id);
    const request = openRequest(this.phone, id);
    if (request && !this.links.some(({ token }) => token === request.token))
      this.links.push({ ...request });
  }

  cancel(id) {
    closeRequests(this.phone, id);
  }

  yesByLink(_, n) {
    const link = nth(this.links, n);
    if (!link) return;
    receiveAnswer(this.phone, { token: link.token, yes: true });
    // A yes that was written before a No, and opened after it, isn't their latest answer.
    if (!link.isOvertaken) this.#saidYes(link.id, link.terms.name);
  }

  noByLink(_, n) {
    const link = nth(this.links, n);
    if (!link) return;
    receiveAnswer(this.phone, { token: link.token, yes: false });
    if (!link.isRefused) this.agreedNames[link.id] = null;
    link.isRefused = true;
  }

  edit(id, n) {
    const subject = subjectOf(this.phone, id);
    if (!subject) return;
    const change = nth([{ name: `Ben ${id}` }, { name: `Victor ${id}` }, { note: `note ${n}` }], n);
    const details = withLineAfterEdit(subject, { ...detailsOf(subject), ...change });
    (this.phone.get(PERSON, id) ? changePerson : changeDraft)(this.phone, id, details);
  }

  startAgain(id) {
    changeDraft(this.phone, id, { ...blankDetails(), name: `Ben ${id}` });
  }

  finish(id) {
    const draft = this.phone.get(DRAFT, id);
    if (!draft || !hasYes(draft)) return;
    const face = faceOf(axis(IDS.indexOf(id)));
    this.phone.put(
      PERSON,
      { ...newPerson(id, detailsOf(draft)), consent: draft.consent, face },
      id,
    );
    this.phone.remove(DRAFT, id);
  }

  remove(id) {
    this.phone.removeAllUnder(id);
  }

  withdraw(id) {
    withdraw(this.phone, id);
    this.agreedNames[id] = null;
  }

  backUp() {
    this.backups.push({
      madeAt: Date.now(),
      records: new Records(this.phone.entries),
      language: null,
    });
  }

  restore(_, n) {
    const backup = nth(this.backups, n);
    if (backup) this.#restore(backup);
  }

  /** The newest backup and an older one, in either order. */
  changePhone(_, n) {
    this.backUp();
    this.phone = new Edit();
    const files = [nth(this.backups, n), this.backups.at(-1)];
    for (const file of n % 2 ? files : files.reverse()) this.#restore(file);
  }

  goBack(_, n) {
    const backup = nth(this.backups, n);
    if (backup) this.#restore(backup, true);
  }

  /** Somebody is written down a second time, asked by link, and then found to be the same. */
  askTwinAndMerge(id, n) {
    const person = this.phone.get(PERSON, id);
    if (!person) return;
    const twin = `twin-${this.links.length}`;
    const name = n % 2 ? person.name : `Benny ${id}`;
    this.phone.put(PERSON, newPerson(twin, withLine({ ...blankDetails(), name })), twin);
    askByLink(this.phone, twin);
    this.links.push({ ...openRequest(this.phone, twin), id });
    if (n === 2) this.backUp();
    if (n > 3) this.noByLink(id, 0);
    mergeEntries(this.phone, twin, id);
  }

  #restore(backup, goesBack = false) {
    restore(this.phone, backup.records, { ...firstChoices(backup, this.phone), goesBack });
  }
}

const STEPS = Object.getOwnPropertyNames(World.prototype).filter((name) => name !== 'constructor');

afterEach(() => vi.useRealTimers());

it('matches no face whose latest answer was No, or whose yes was for another name', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  let matched = 0;
  const step = fc.tuple(fc.constantFrom(...STEPS), fc.constantFrom(...IDS), fc.nat(5));
  // The backups of the first releases have no history.
  const lives = [fc.array(step, { maxLength: 40, size: 'max' }), fc.boolean()];
  const property = fc.property(...lives, (steps, hasHistory) => {
    const world = new World();
    for (const [name, id, n] of steps) {
      vi.advanceTimersByTime(1000);
      const before = world.phone;
      world.phone = new Edit(before);
      world[name](id, n);
      if (hasHistory && name !== 'changePhone') recordHistory(before, world.phone);
      for (const link of world.links)
        link.isOvertaken ||=
          world.agreedNames[link.id] === null && !openRequest(world.phone, link.id);
      for (const person of world.phone.all(PERSON).filter(agreedTemplate)) {
        matched++;
        expect(world.agreedNames[person.id] ?? []).toContain(person.name);
      }
    }
  });
  fc.assert(property, { seed: 15, numRuns: 1500 });
  expect(matched, 'faces were matched at all').toBeGreaterThan(5000);
}, 120_000);
