import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { findPerson } from '$lib/core/people/people';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { copyToShow, openPhotoFile } from '$lib/ui/pictures/photo-file';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis, resembling, viewOf } from '../support/readings';
import { chosenSettings, draft, faceOf, person, photos } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  chooseFiles,
  framesPass,
  goto,
  lacks,
  open,
  press,
  reads,
  reopen,
  sees,
  setClock,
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

it('suggests new photos after a year', async () => {
  setClock('2026-03-10T12:00');
  const records = sam();
  setClock('2027-03-10T12:00');
  await open('/app/person/#sam', records);
  await expect.element(text('These are over a year old')).toBeInTheDocument();
});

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

it('takes one file once, and suggests turning one in which it finds no face', async () => {
  await open('/app/add/#sam/photos', [draft('Sam', { agreed: true })]);
  show(face(axis(1)));
  await chooseFiles(await picture('a.jpg'), await picture('b.jpg'));
  await shows(alert(), /b.jpg.*already have that picture/);
  await sees(text('1 photo taken'));
  await lacks(text('turn it upright'));
  show();
  await chooseFiles(await picture('c.jpg'));
  await shows(alert(), /c.jpg.*turn it upright/s);
});

async function withoutImageDecoder(run) {
  const { ImageDecoder } = window;
  delete window.ImageDecoder;
  return run().finally(() => Object.assign(window, { ImageDecoder }));
}

/** A JPEG whose stored pixels are red in the top left corner, with this EXIF orientation. */
async function marked(width, height, orientation) {
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'red' });
  context.fillRect(0, 0, width / 2, height / 2);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg' });
  const exif = `ffe100224578696600004d4d002a000000080001011200030000000100${orientation.toString().padStart(2, '0')}000000000000`;
  const segment = Uint8Array.from(exif.match(/../g), (byte) => parseInt(byte, 16));
  return new File([jpeg.slice(0, 2), segment, jpeg.slice(2)], 'marked.jpg');
}

/** For each corner in reading order, whether it is red. */
function redCorners(image) {
  const context = new OffscreenCanvas(2, 2).getContext('2d');
  context.drawImage(image, 0, 0, 2, 2);
  const { data } = context.getImageData(0, 0, 2, 2);
  return [0, 1, 2, 3].map((corner) => data[4 * corner] > 128);
}

it.each([
  ['with', (run) => run()],
  ['without', withoutImageDecoder],
])('decodes a large photo smaller and upright, %s ImageDecoder', async (_, inBrowser) => {
  for (const [orientation, shape, corner] of [
    [1, 1.5, 0],
    [6, 1 / 1.5, 1],
    [3, 1.5, 3],
  ]) {
    const photo = await inBrowser(async () => openPhotoFile(await marked(6001, 4001, orientation)));
    expect(photo.width * photo.height).toBeLessThan(13e6);
    expect(photo.width / photo.height).toBeCloseTo(shape);
    expect(redCorners(photo).indexOf(true)).toBe(corner);
    const shown = await createImageBitmap(await copyToShow(photo));
    expect([shown.width, redCorners(shown)]).toEqual([photo.width, redCorners(photo)]);
  }
});

/** A small JPEG whose header claims this size and this kind of frame. */
async function claiming(width, height, frame = 0xffc0) {
  const bytes = new Uint8Array(await (await picture('small.jpg')).arrayBuffer());
  const at = bytes.findIndex((byte, index) => byte === 0xff && bytes[index + 1] === 0xc0);
  const header = new DataView(bytes.buffer, at);
  header.setUint16(0, frame);
  header.setUint16(5, height);
  header.setUint16(7, width);
  return new File([bytes], 'huge.jpg');
}

it('refuses by its header a picture that would take too much memory', async () => {
  expect(await openPhotoFile(await claiming(20_000, 12_000))).toBe('too-many-pixels');
  const sequential = await claiming(9000, 6000);
  expect(await withoutImageDecoder(() => openPhotoFile(sequential))).toBe('too-much-memory');
  await open('/app/add/#sam/photos', [draft('Sam', { agreed: true })]);
  const progressive = await claiming(9000, 6000, 0xffc2);
  await chooseFiles(progressive);
  await shows(alert(), /huge.jpg.*Over 50 megapixels.*too much memory/);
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

it.each([
  ['/app/photo/', 'Choose a photo'],
  ['/app/add/#sam/photos', 'Choose from files'],
])('%s takes no file while the data saver asks about the models', async (route, label) => {
  faceModels.status = { state: 'idle' };
  onTestFinished(() => void (faceModels.status = { state: 'ready' }));
  vi.spyOn(faceModels, 'kept').mockResolvedValue({ share: 0, bytes: 4e6 });
  await open('/app/', [draft('Sam', { agreed: true }), chosenSettings({ dataSaver: true })]);
  await goto(route);
  await sees(text('Download the face models'));
  await expect.element(button(label)).toBeDisabled();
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

  const frame = () => page.getByRole('button', { name: 'Picture to zoom' });
  const image = () => page.getByRole('img', { name: 'Your photo' });
  const boxOf = (locator) => locator.element().getBoundingClientRect();
  const zoom = () => boxOf(image()).width / boxOf(frame()).width;
  const zoomIs = (times) => expect.poll(zoom).toBeCloseTo(times, 1);

  it('shows a smaller copy of a large photo, never the file itself', async () => {
    await open('/app/photo/');
    await chooseFiles(await picture('large.jpg', 6000, 4000));
    await sees(image());
    await image().element().decode();
    expect(image().element().naturalWidth).toBeLessThan(4400);
  });

  it('goes from a row to its face, and from a face to its name', async () => {
    await openPhoto(face(axis(1), { x: 0.6, size: 0.08 }), face(axis(9), { x: 0.1, size: 0.08 }));
    await tap('Show face 2');
    await sees(text('Face 2: Sam'));
    expect(zoom()).toBeGreaterThan(2);
    const [shown, whole] = [boxOf(frame()), boxOf(image())];
    expect(whole.left + 0.6 * whole.width).toBeCloseTo(shown.left + shown.width / 2, 0);

    await tap('Whole picture');
    await zoomIs(1);
    await frame().click({ position: { x: 0.1 * shown.width, y: 0.4 * shown.height } });
    await sees(text('Face 1: no match'));
  });

  it('turns a picture that lies on its side, and reads it afresh', async () => {
    await open('/app/photo/', sam());
    await chooseFiles(await marked(400, 300, 1));
    await sees(text('turn it with the round arrow'));
    await tap('Zoom in');
    show(face(axis(1)));
    await tap('Turn the picture');
    await sees(text('Faces: 1. With a match: 1.'));
    await image().element().decode();
    expect(image().element().naturalWidth).toBe(300);
    expect(redCorners(image().element())).toEqual([false, true, false, false]);
    await expect.element(button('Zoom out')).toHaveAttribute('aria-disabled', 'true');
    await expect.element(button('Turn the picture')).toHaveFocus();
  });

  it('opens on a small, far group', async () => {
    await openPhoto(...[0.7, 0.73].map((x, at) => face(axis(10 + at), { x, size: 0.02 })));
    await sees(image());
    expect(zoom()).toBeGreaterThan(2);
  });

  it('zooms and pans by buttons and keys, and never past the picture', async () => {
    await party();
    await tap('Zoom in');
    await zoomIs(2);
    frame().element().focus();
    await userEvent.keyboard('+');
    await zoomIs(4);
    for (let step = 0; step < 12; step++) await press('ArrowLeft');
    expect(boxOf(image()).left).toBeCloseTo(boxOf(frame()).left, 0);
    await userEvent.keyboard('---');
    await zoomIs(1);
    await expect.element(button('Zoom out')).toHaveAttribute('aria-disabled', 'true');
    await press('Enter');
    await zoomIs(2);
  });

  it('zooms about the fingers of a pinch, and follows the one that stays', async () => {
    await party();
    await sees(image());
    const { left, top } = boxOf(frame());
    const finger = (type, pointerId, x) =>
      frame()
        .element()
        .dispatchEvent(
          new PointerEvent(type, {
            pointerId,
            clientX: left + x,
            clientY: top + 100,
            bubbles: true,
          }),
        );
    finger('pointerdown', 1, 100);
    finger('pointerdown', 2, 150);
    finger('pointermove', 2, 250);
    await zoomIs(3);
    expect(boxOf(image()).left - left).toBeCloseTo(-200, 0);
    finger('pointerup', 2, 250);
    finger('pointermove', 1, 130);
    await expect.poll(() => boxOf(image()).left - left).toBeCloseTo(-170, 0);
  });

  auditStates({
    'a group photo': () => party().then(() => sees(text('Faces: 3'))),
    'a chosen face': () => party().then(() => tap('Show face 2')),
  });
});
