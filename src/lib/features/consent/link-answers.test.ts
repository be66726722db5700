import { beforeEach, describe, expect, it } from 'vitest';
import { hasYes } from '$lib/core/people/consent/consent';
import { blankDetails } from '$lib/core/people/details';
import { labelsOf } from '$lib/core/people/display/labels';
import { changeDraft, DRAFT } from '$lib/core/people/drafts/draft';
import { agreedTemplate } from '$lib/core/people/faces/likeness';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { dayOf } from '$lib/platform/time/day';
import { Edit } from '$lib/platform/vault/records';
import { axis } from '../../../../tests/support/readings';
import { faceOf } from '../../../../tests/support/records';
import { recordYes } from './answers';
import { receiveAnswer } from './link-answers';
import { askByLink, closeRequests, isWaiting, openRequest, REQUEST } from './requests';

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
  const { yes } = ask('sam');
  ask('raj');
  expect(ask('sam').yes).toEqual(yes);
  expect(receiveAnswer(edit, yes).result).toBe('yes');
  expect(edit.get(DRAFT, 'sam').consent).toMatchObject({
    way: 'link',
    on: dayOf(),
    byGuardian: true,
    name: 'Sam',
  });
  expect([isWaiting(edit, 'sam'), isWaiting(edit, 'raj')]).toEqual([false, true]);
  expectRefused(yes, 'replayed');

  expectRefused({ ...yes, token: 'AAAAAAAAAAAA' }, 'unasked');
});

it('a no deletes a draft and leaves no word of it', () => {
  const { yes, no } = ask('sam');
  expect(receiveAnswer(edit, no).result).toBe('no');
  expect(JSON.stringify(edit.entries)).not.toMatch(/Sam/);
  expectRefused(yes, 'replayed');
});

describe('a No counts', () => {
  const matched = () => agreedTemplate(edit.get(PERSON, 'raj')) !== null;

  beforeEach(() => {
    recordYes(edit, 'raj', 'already');
    changePerson(edit, 'raj', { face: faceOf(axis(0)) });
  });

  it.each([
    ['at once', () => {}],
    [
      'after the line was edited',
      () => changePerson(edit, 'raj', { line: { text: 'Raj!', style: 'short', edited: true } }),
    ],
    ['after "They already said yes"', () => recordYes(edit, 'raj', 'already')],
    ['after a yes to the same link', (yes) => receiveAnswer(edit, yes)],
    [
      'after the request was taken back, and another sent',
      () => [closeRequests(edit, 'raj'), ask('raj')],
    ],
  ])('%s', (_, meanwhile) => {
    const { yes, no } = ask('raj');
    meanwhile(yes);
    expect(matched()).toBe(true);
    expect(receiveAnswer(edit, no)).toMatchObject({ result: 'no', name: 'Raj' });
    expect(matched()).toBe(false);
    expect(labelsOf(edit.get(PERSON, 'raj'))).toEqual(['Said no']);
    expectRefused(yes, 'replayed');
  });

  it('once, so that opening it again undoes no later yes', () => {
    const { no } = ask('raj');
    receiveAnswer(edit, no);
    receiveAnswer(edit, ask('raj').yes);
    expectRefused(no, 'replayed');
    expect(matched()).toBe(true);
  });

  it('for a request of version 1, whatever it showed', () => {
    const value = {
      id: 'raj',
      token: 'AAAAAAAAAAAA',
      terms: { name: 'Raaj', line: 'Raaj.', isChild: false, keepLastSeen: false },
    };
    edit = new Edit([
      ...edit.entries,
      { kind: 'consent-request', id: 'raj', stored: { version: 1, value } },
    ]);
    expect(receiveAnswer(edit, { token: value.token, yes: false }).result).toBe('no');
    expect([matched(), edit.all(REQUEST).length]).toEqual([false, 1]);
  });
});

it('a new yes for a draft that was typed over deletes the photos of whoever it was', () => {
  recordYes(edit, 'sam', 'hand-over');
  changeDraft(edit, 'sam', { face: faceOf(axis(0)), name: 'Victor' });
  expect(hasYes(edit.get(DRAFT, 'sam'))).toBe(false);
  recordYes(edit, 'sam', 'hand-over');
  expect(edit.get(DRAFT, 'sam')).toMatchObject({ face: null, consent: { name: 'Victor' } });
});

it.each([
  { name: 'Rajesh' },
  { line: { text: 'Raj, who owes me money', style: 'short', edited: true } },
  { isChild: true },
  { keepLastSeen: true },
])('a yes stops counting after the change %j', (change) => {
  const { yes } = ask('raj');
  changePerson(edit, 'raj', change);
  expect(isWaiting(edit, 'raj')).toBe(false);
  expectRefused(yes, 'outdated');
  expect(receiveAnswer(edit, ask('raj').yes).result).toBe('yes');
});

it('a yes given another way closes the request', () => {
  const { yes } = ask('sam');
  recordYes(edit, 'sam', 'already');
  expectRefused(yes, 'outdated');
});
