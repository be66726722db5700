import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { findPerson, updatePerson } from '$lib/core/people/people';
import { vault } from '$lib/platform/vault/vault.svelte';
import { resembling } from '../support/readings';
import { faceOf, photos } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  button,
  caption,
  dialog,
  framesPass,
  goto,
  heading,
  lacks,
  open,
  reopen,
  sees,
  shows,
  tap,
  tick,
} from './support/screen';
import { LINE, nameSam, NOBODY, SAM, sam, watch } from './support/whisper';

const CROP = document.createElement('canvas').toDataURL('image/jpeg');
const YES = { way: 'hand-over', on: '2026-12-01', byGuardian: false, learns: true };
const learner = (more) => [sam({ consent: YES, ...more }), photos('sam', CROP, CROP, CROP)];
const learned = () => findPerson('sam').face.learned;
const learns = (count) => expect.poll(() => learned().length).toBe(count);
const DOUBTFUL = resembling(1, 0.57);

async function couldBeSam() {
  await watch(learner());
  show(face(DOUBTFUL));
  await sees(button("Yes, that's Sam"));
}

it('keeps one view of a sure meeting, until the user has Halo forget it', async () => {
  await nameSam(learner());
  await learns(1);
  await framesPass(15);
  expect(learned()).toEqual([[...SAM]]);
  await goto('/app/person/#sam');
  await tap('Forget what Halo learned');
  await tap('Forget what Halo learned', dialog());
  await learns(0);
});

it('learns a "Could be" only on a Yes, then names it, and can undo that', async () => {
  await couldBeSam();
  await sees(page.getByRole('img', { name: 'Photo 3' }));
  expect(learned()).toEqual([]);
  await tap("Yes, that's Sam");
  await shows(caption(), LINE);
  await tap('Learned. Undo');
  await learns(0);
  await shows(caption(), 'Could be Sam?');
  await lacks(button("Yes, that's Sam"));
});

it('takes the offer away with the face', async () => {
  await couldBeSam();
  show(face(NOBODY));
  await lacks(button("Yes, that's Sam"));
});

it('"Wrong person?" undoes the lesson, and raises the bar over that face until the reports are deleted', async () => {
  await watch(learner());
  show(face(resembling(1, 0.7)));
  await learns(1);
  await framesPass(8);
  await tap('Wrong person?');
  await tap("That wasn't Sam");
  await learns(0);
  await expect.poll(() => findPerson('sam').wrongScore).toBeCloseTo(0.7);
  await reopen();
  await shows(caption(), 'Could be Sam?');
  await framesPass(25);
  await shows(caption(), 'Could be Sam?');

  await goto('/app/person/#sam');
  await tap('Delete these reports');
  await tap('Delete these reports', dialog());
  await expect.poll(() => findPerson('sam').wrongScore).toBeNull();
});

it.each([
  ['a child', { isChild: true, consent: { ...YES, byGuardian: true } }, SAM],
  ['a look-alike', { lookAlike: true }, SAM],
  ['a yes that was given without that line', { consent: { ...YES, learns: undefined } }, SAM],
  ['a face that was never added', {}, NOBODY],
])('stores nothing, anywhere, for %s', async (_, more, fingerprint) => {
  await watch(learner(more));
  const stores = () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);
  const [commit, before] = [vi.spyOn(vault, 'commit'), stores()];
  show(face(fingerprint));
  await framesPass(36);
  if (fingerprint === SAM) show(face(resembling(1, 0.58)));
  await framesPass(8);
  await lacks(button("Yes, that's Sam"));
  expect(commit).not.toHaveBeenCalled();
  expect(stores()).toBe(before);
});

it.each([true, false])('records whether they left the line ticked: %s', async (isTicked) => {
  await open('/app/person/ask/#sam', learner({ face: { ...faceOf(SAM), learned: [[...SAM]] } }));
  await tap('Hand the phone to Sam');
  if (!isTicked) await tick('Halo may learn from our meetings');
  await tick("I'm Sam, and I agree");
  await tap('I agree');
  await sees(heading('Thank you'));
  expect(findPerson('sam').consent.learns).toBe(isTicked);
  expect(learned()).toHaveLength(+isTicked);
});

it('drops what it learned once somebody turns out to be a look-alike', async () => {
  await open('/app/', learner({ face: { ...faceOf(SAM), learned: [[...SAM]] } }));
  await updatePerson('sam', { lookAlike: true });
  expect(learned()).toEqual([]);
});

auditStates({ "Yes, that's Sam": couldBeSam });
