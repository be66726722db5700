import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { findPerson } from '$lib/core/people/people';
import { openPhotoFile } from '$lib/features/people/photos/photo-file';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis, resembling, viewOf } from '../support/readings';
import { draft, faceOf, person, photos } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  chooseFiles,
  framesPass,
  lacks,
  open,
  reads,
  reopen,
  sees,
  shows,
  spoken,
  tap,
  text,
} from './support/screen';

const CROP = 'data:image/jpeg;base64,AAAA';
const sam = () => [
  person('Sam', { face: faceOf(...[1, 2, 3].map((view) => resembling(1, 0.9, 100 + view))) }),
  photos('sam', CROP, CROP, CROP),
];

let views = 0;
async function take(fingerprint, count) {
  show(face(viewOf(fingerprint, views++)));
  await tap('Take photo');
  await sees(text(new RegExp(`${count} photos? taken`)));
}

async function picture(name, width = 8, height = 8, type = 'image/jpeg') {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d');
  return new File([await canvas.convertToBlob({ type })], name);
}

it('warns when new photos show somebody else, and replaces nothing without a yes', async () => {
  await open('/app/person/photos/#sam', sam());
  for (const count of [1, 2, 3]) await take(axis(2), count);
  await shows(alert(), "doesn't look like Sam");
  await tap('Replace the old photos');
  await tap('Cancel');
  expect(findPerson('sam').face.fingerprints[0][2]).toBe(0);
});

it('adds one photo to the others, but not one of somebody else', async () => {
  await open('/app/person/#sam', sam());
  await tap('Add a photo');
  await take(axis(2), 3);
  await shows(alert(), 'somebody else');
  await take(axis(1), 4);
  await tap('Keep these photos');
  await sees(page.getByRole('img', { name: 'Photo 4' }));
});

it('lets the majority outvote a wrong first photo', async () => {
  await open('/app/add/#sam/photos', [draft('Sam', { agreed: true })]);
  await take(axis(2), 1);
  await take(axis(1), 1);
  await shows(alert(), 'somebody else');
  await take(axis(1), 2);
  await shows(alert(), 'the first were taken out');
});

it('takes one file once', async () => {
  await open('/app/add/#sam/photos', [draft('Sam', { agreed: true })]);
  show(face(axis(1)));
  await chooseFiles(await picture('a.jpg'), await picture('b.jpg'));
  await shows(alert(), /b.jpg.*already have that picture/);
  await sees(text('1 photo taken'));
});

it.each([
  ['with', (decoder) => decoder],
  ['without', () => undefined],
])('decodes a large photo at a smaller size, %s ImageDecoder', async (_, choose) => {
  const { ImageDecoder } = window;
  if (!choose(ImageDecoder)) delete window.ImageDecoder;
  const { width, height } = await openPhotoFile(await picture('large.jpg', 6000, 4000)).finally(
    () => Object.assign(window, { ImageDecoder }),
  );
  expect(width * height).toBeLessThan(13e6);
  expect(width / height).toBeCloseTo(1.5);
});

it('takes the other views by itself after the first, of that face only, and refuses a near-copy', async () => {
  await open('/app/add/#sam/photos', [draft('Sam', { agreed: true })]);
  show(face(viewOf(axis(1), 1), { yaw: 20 }));
  await framesPass(12);
  await sees(text('0 photos taken'));
  show(face(axis(1)));
  await tap('Take photo');
  await sees(text('Now turn a little to one side'));
  await tap('Take photo');
  await shows(alert(), 'almost the same');

  show(face(axis(2), { yaw: 20 }));
  await framesPass(12);
  await sees(text('1 photo taken'));
  for (const [view, pose, next] of [
    [1, { yaw: 20 }, 'Now a little to the other side'],
    [2, { yaw: -15 }, 'Now hold the phone at chest height'],
    [3, { pitch: -15 }, 'Now glasses off, or a smile'],
  ]) {
    show(face(viewOf(axis(1), view), pose));
    await sees(text(next));
  }
  show(face(resembling(1, 0.85)));
  await sees(text('5 photos taken'));
});

describe('Who is in this photo?', () => {
  async function openPhoto(...faces) {
    await open('/app/', [...sam(), person('Raj', { face: faceOf(axis(2)) })]);
    await tap('Who is in this photo?');
    show(...faces);
    await chooseFiles(await picture('party.jpg', 400, 300));
  }
  const party = () =>
    openPhoto(face(axis(1), { x: 0.8 }), face(axis(9), { x: 0.2 }), face(resembling(2, 0.62)));

  it('numbers faces from the left, lists who said yes, and neither speaks nor stores', async () => {
    await party();
    await sees(text('Faces: 3. With a match: 2.'));
    const commit = vi.spyOn(vault, 'commit');
    await reads(
      page.getByRole('main').getByRole('listitem'),
      expect.stringMatching(/^2.*Could be Raj\?/),
      expect.stringMatching(/^3.*Sam/),
    );
    expect(spoken()).toEqual([]);
    await reopen();
    await lacks(text('Faces:'));
    expect(commit).not.toHaveBeenCalled();
  });

  it('says when there are over thirty', async () => {
    await openPhoto(...Array.from({ length: 31 }, (_, at) => face(axis(10 + at), { size: 0.05 })));
    await sees(text('Only the 30 largest faces are numbered. Faces: 30'));
  });

  auditStates({ 'a group photo': () => party().then(() => sees(text('Faces: 3'))) });
});
