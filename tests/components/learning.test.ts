import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { findPerson, updatePerson } from '$lib/core/people/people';
import { vault } from '$lib/platform/vault/vault.svelte';
import { resembling, viewOf } from '../support/readings';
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
  reads,
  reopen,
  sees,
  setClock,
  shows,
  tap,
  text,
  tick,
} from './support/screen';
import { LINE, nameSam, NOBODY, RAJ, raj, SAM, sam, watch } from './support/whisper';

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

const REPORT = { kind: 'reports', id: 'sam', value: [1772442000000] };

/** What an earlier release stored when a mistaken Yes was reported at the next meeting. */
async function inflatedThreshold() {
  const stored = { face: { ...faceOf(SAM), learned: [[...DOUBTFUL]] }, wrongScore: 0.89 };
  await open('/app/person/#sam', [...learner(stored), REPORT]);
  await sees(text('Halo now needs a closer match for Sam.'));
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

it('"Wrong person?" undoes what was learned, and raises the threshold over that face until the reports are deleted', async () => {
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

describe('a mistaken Yes', () => {
  const GOOD = [...resembling(1, 0.8, 101)];
  const having = (views, more) => learner({ face: { ...faceOf(SAM), learned: views }, ...more });
  const leave = () => {
    show();
    return shows(caption(), 'No face in view');
  };

  async function report() {
    await tap('Wrong person?');
    await tap("That wasn't Sam");
    await tap('Close');
  }

  async function staysInDoubt(fingerprint) {
    show(face(fingerprint));
    await shows(caption(), 'Could be Sam?');
    await framesPass(25);
    await shows(caption(), 'Could be Sam?');
  }

  it('is undone days later, after the stranger has gone, and Sam is still named', async () => {
    await couldBeSam();
    await tap("Yes, that's Sam");
    await learns(1);
    setClock(Date.now() + 3 * 86_400_000);
    show(face(viewOf(DOUBTFUL, 1)));
    await reopen();
    await shows(caption(), LINE);
    await learns(2);
    await leave();
    await report();
    await learns(0);
    expect(findPerson('sam').wrongScore).toBeCloseTo(0.57 * 0.97);

    await reopen();
    await staysInDoubt(DOUBTFUL);
    show(face(resembling(1, 0.65, 102)));
    await shows(caption(), LINE);
  });

  it('costs no true view, and blames the stranger even if Sam comes before the tap', async () => {
    await watch(having([GOOD, [...DOUBTFUL], [...viewOf(DOUBTFUL, 1)]]));
    show(face(DOUBTFUL));
    await shows(caption(), LINE);
    await learns(4);
    await tap('Wrong person?');
    show(face(SAM));
    await framesPass(12);
    await tap("That wasn't Sam");
    await expect.poll(learned).toEqual([GOOD]);
    expect(findPerson('sam').wrongScore).toBeCloseTo(0.57);
  });

  it('that left an inflated threshold is cleared with the reports, stranger and all', async () => {
    await inflatedThreshold();
    await tap('Delete these reports');
    await shows(dialog(), 'It also forgets what it learned');
    await tap('Delete these reports', dialog());
    await learns(0);
    await tap('Whisper');
    await staysInDoubt(DOUBTFUL);
    show(face(Float32Array.from(GOOD)));
    await shows(caption(), LINE);
  });

  it('once undone, costs no view when its report is deleted', async () => {
    await open('/app/person/#sam', [...having([GOOD], { wrongScore: 0.57 }), REPORT]);
    await tap('Delete these reports');
    await tap('Delete these reports', dialog());
    await expect.poll(() => findPerson('sam').wrongScore).toBeNull();
    expect(learned()).toEqual([GOOD]);
  });
});

it('"Wrong person?" is about the "Could be" in view, not an earlier name', async () => {
  await watch([...learner(), raj()]);
  show(face(RAJ));
  await shows(caption(), 'Raj, from the river path.');
  show(face(DOUBTFUL));
  await reads(caption(), 'Could be Sam?');
  await tap('Wrong person?');
  await tap("That wasn't Sam");
  await expect.poll(() => findPerson('sam').wrongScore).toBeCloseTo(0.57);
  expect(findPerson('raj').wrongScore).toBeNull();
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

auditStates({ "Yes, that's Sam": couldBeSam, 'a raised threshold': inflatedThreshold });
