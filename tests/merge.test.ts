import { useBrowserStorage } from './support/browser-storage';
import { finderFor } from '$lib/features/find/find-people';
import { judgeName } from '$lib/features/practice/cards/name-answers';
import { beforeEach, expect, it } from 'vitest';
import { relationsText } from '$lib/core/people/circles/relations';
import { CLIP, spareClipsOf, swapClips } from '$lib/core/people/clips/clips';
import { changePlan, DAY_PLAN } from '$lib/core/people/day-plan';
import { blankCues, blankDetails } from '$lib/core/people/details';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { agreedTemplate } from '$lib/core/people/faces/likeness';
import { withLine } from '$lib/core/people/line/line-writer';
import { changePerson, everybody, findPerson, forgetFace } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { recordYes } from '$lib/features/consent/answers';
import { receiveAnswer } from '$lib/features/consent/link-answers';
import { askByLink, openRequest } from '$lib/features/consent/requests';
import { enterInLedger, ledger } from '$lib/features/enhanced/ledger';
import { notesIn } from '$lib/features/notes/note';
import { questionsIn } from '$lib/features/notes/questions';
import { lastTalkWith } from '$lib/features/notes/recall/last-talk';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis } from './support/readings';
import { faceOf } from './support/records';
import { mergePeople } from '$lib/features/joining/merge';

useBrowserStorage();
beforeEach(async () => {
  await vault.create();
  await vault.commit((edit) => {
    for (const name of ['Michael', 'Mikey', 'Wanda']) {
      const id = name.toLowerCase();
      edit.put(PERSON, newPerson(id, withLine({ ...blankDetails(), name })), id);
    }
  });
});

async function mergeAfter(change) {
  const result = await vault.commit(change);
  await mergePeople('mikey', 'michael');
  return result;
}
function giveFace(edit, id, index) {
  recordYes(edit, id, 'hand-over');
  changePerson(edit, id, { face: faceOf(axis(index)) });
}
const noteTexts = () => notesIn(vault.records, 'michael').map(({ note }) => note.text);

it("counts a No to the merged entry's request", async () => {
  const { token } = await mergeAfter((edit) => {
    giveFace(edit, 'michael', 0);
    askByLink(edit, 'mikey');
    return openRequest(edit, 'mikey');
  });
  expect(agreedTemplate(findPerson('michael'))).not.toBeNull();
  const outcome = await vault.commit((edit) => receiveAnswer(edit, { token, yes: false }));
  expect(outcome).toMatchObject({ result: 'no', name: 'Michael' });
  expect(agreedTemplate(findPerson('michael'))).toBeNull();
});

it('keeps the other name, and the words whose field is taken, with no question about them', async () => {
  await mergeAfter((edit) => {
    changePerson(edit, 'michael', { cues: { ...blankCues(), clothes: 'blue suit' } });
    changePerson(edit, 'mikey', {
      note: 'from the gate',
      cues: { ...blankCues(), clothes: 'green parka from Lisbon', hair: 'grey' },
      line: { text: 'The tall one.', style: 'short', edited: true },
    });
  });
  expect(everybody()).toMatchObject([
    {
      alsoCalled: ['Mikey'],
      cues: { clothes: 'blue suit', hair: 'grey' },
      line: { text: 'Michael, from the gate.' },
    },
    { name: 'Wanda' },
  ]);
  expect(noteTexts()).toEqual([
    'What Halo will say: The tall one.\nClothes: green parka from Lisbon',
  ]);
  expect(questionsIn(vault.records)).toEqual([]);
  expect(lastTalkWith(vault.records, 'michael')).toBeUndefined();
});

it("keeps unsaved notes, tries, today's clothes and seat, and the ledger's text", async () => {
  const tryAt = (at) => ({ at, day: '2026-03-02', from: 'cues', rating: 'knew' });
  const request = { task: 'voice', language: 'en', text: 'Mikey.' };
  await mergeAfter((edit) => {
    edit.put(TYPING, '"Has a boat"', 'michael/note');
    edit.put(TYPING, '"Off to Goa"', 'mikey/note');
    edit.put(TRIES, [tryAt(2)], 'michael');
    edit.put(TRIES, [tryAt(1), tryAt(3)], 'mikey');
    changePlan(edit, 'mikey', { wearing: 'red tie', seat: 0 });
    enterInLedger(edit, request, 'mikey');
  });
  const { records } = vault;
  expect(JSON.parse(records.get(TYPING, 'michael/note'))).toBe('Has a boat\nOff to Goa');
  expect(records.get(TRIES, 'michael')).toEqual([1, 2, 3].map(tryAt));
  expect(records.get(DAY_PLAN, 'michael')).toMatchObject({ wearing: 'red tie', seat: 0 });
  expect(ledger()).toMatchObject([{ request }]);
});

it('keeps one relation to somebody whom both were related to, and the other in words', async () => {
  await mergeAfter((edit) => {
    changePerson(edit, 'wanda', { relations: [{ is: 'wife', to: 'michael' }] });
    changePerson(edit, 'mikey', { relations: [{ is: 'brother', to: 'wanda' }] });
  });
  expect(relationsText('wanda', everybody())).toBe('Wife of Michael');
  expect(noteTexts()[0]).toContain('Brother of Wanda');
});

it('keeps a second clip as a spare, which can be used, and goes with a No', async () => {
  const clip = (data) => ({ type: 'audio/webm', data, yesOn: '2026-03-02' });
  await mergeAfter((edit) => {
    edit.put(CLIP, clip('AAAA'), 'michael/name');
    edit.put(CLIP, clip('BBBB'), 'mikey/name');
  });
  const [{ holder, role }] = spareClipsOf(vault.records, 'michael');
  await swapClips(holder, role);
  expect(await vault.load(CLIP, 'michael/name')).toEqual(clip('BBBB'));
  expect(await vault.load(CLIP, `${holder}/name`)).toEqual(clip('AAAA'));
  await vault.commit((edit) => forgetFace(edit, 'michael'));
  expect(vault.records.ids(CLIP)).toEqual([]);
});

it('is known by the other name to Find and to Practice', async () => {
  await mergeAfter((edit) => changePerson(edit, 'mikey', { name: 'Bunty' }));
  const [michael] = everybody();
  const found = finderFor({ people: everybody(), drafts: [], notes: [] }, vault.records).find(
    'bunty',
  );
  expect(found.map(({ item }) => item.name)).toEqual(['Michael']);
  expect(judgeName('Bunty', michael, everybody())).toBe('right');
});

it('never joins two different faces', async () => {
  await mergeAfter((edit) => ['michael', 'mikey'].forEach((id, at) => giveFace(edit, id, at)));
  expect(everybody()).toHaveLength(3);
});

it('matches no face under a name that its yes was not for', async () => {
  await mergeAfter((edit) => giveFace(edit, 'mikey', 0));
  expect(findPerson('michael').face).not.toBeNull();
  expect(agreedTemplate(findPerson('michael'))).toBeNull();
});
