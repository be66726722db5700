import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { findPerson } from '$lib/core/people/people';
import { openPhotoFile } from '$lib/features/people/photos/photo-file';
import { axis, resembling } from '../support/readings';
import { draft, faceOf, person, photos } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { alert, chooseFiles, open, sees, shows, tap, text } from './support/screen';

const CROP = 'data:image/jpeg;base64,AAAA';
const sam = () => [
  person('Sam', { face: faceOf(...[1, 2, 3].map((view) => resembling(1, 0.9, 100 + view))) }),
  photos('sam', CROP, CROP, CROP),
];

async function take(fingerprint, count) {
  show(face(fingerprint));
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
