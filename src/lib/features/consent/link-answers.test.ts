import { changeDraft, DRAFT } from '$lib/core/people/draft';
import { blankDetails } from '$lib/core/people/details';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { Edit } from '$lib/platform/vault/records';
import { dayOf } from '$lib/platform/time/day';
import { beforeEach, expect, it } from 'vitest';
import { recordYes } from './answers';
import { receiveAnswer } from './link-answers';
import { askByLink, isWaiting, openRequest } from './requests';

let edit;
beforeEach(() => {
  edit = new Edit();
  changeDraft(edit, 'sam', { name: 'Sam' });
  edit.put(PERSON, newPerson('raj', { ...blankDetails(), name: 'Raj' }), 'raj');
});

function ask(id) {
  askByLink(edit, id);
  const { token } = openRequest(edit, id);
  return { yes: { kind: 'answer', token, yes: true }, no: { kind: 'answer', token, yes: false } };
}

function expectRefused(answer, because) {
  const before = edit.entries;
  expect(receiveAnswer(edit, answer)).toEqual({ result: 'refused', because });
  expect(edit.entries).toEqual(before);
}

it('a yes counts once, for the one request that it names', () => {
  changeDraft(edit, 'sam', { isChild: true });
  const { yes, no } = ask('sam');
  ask('raj');
  expect(ask('sam').yes).toEqual(yes);
  expect(receiveAnswer(edit, yes).result).toBe('yes');
  expect(edit.get(DRAFT, 'sam').consent).toEqual({ way: 'link', on: dayOf(), byGuardian: true });
  expect([isWaiting(edit, 'sam'), isWaiting(edit, 'raj')]).toEqual([false, true]);
  expectRefused(yes, 'replayed');
  expectRefused(no, 'replayed');
  expectRefused({ ...yes, token: 'AAAAAAAAAAAA' }, 'unasked');
});

it('a no deletes a draft and leaves no word of it', () => {
  const { yes, no } = ask('sam');
  expect(receiveAnswer(edit, no).result).toBe('no');
  expect(JSON.stringify(edit.entries)).not.toMatch(/"sam"/i);
  expectRefused(yes, 'replayed');
});

it('a no from somebody added removes them only once that is confirmed', () => {
  const { no } = ask('raj');
  expect(receiveAnswer(edit, no).result).toBe('withdrawing');
  expect(edit.get(PERSON, 'raj')).toBeDefined();
  expect(receiveAnswer(edit, no, { removalConfirmed: true }).result).toBe('no');
  expect(edit.get(PERSON, 'raj')).toBeUndefined();
});

it.each([
  { name: 'Rajesh' },
  { line: { text: 'Raj, who owes me money', style: 'short', edited: true } },
  { isChild: true },
  { keepLastSeen: true },
])('an answer stops counting after the change %j', (change) => {
  const { yes } = ask('raj');
  changePerson(edit, 'raj', change);
  expect(isWaiting(edit, 'raj')).toBe(false);
  expectRefused(yes, 'outdated');
  expect(receiveAnswer(edit, ask('raj').yes).result).toBe('yes');
});

it('a yes given another way closes the request', () => {
  const { no } = ask('sam');
  recordYes(edit, 'sam', 'already');
  expectRefused(no, 'unasked');
});
