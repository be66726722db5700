import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { FINGERPRINT_VERSION } from '$lib/engines/face/reading';
import { expect, it, vi } from 'vitest';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../../../../../tests/support/readings';
import { blankDetails } from '../details';
import { findPerson } from '../people';
import { newPerson, PERSON } from '../person';
import { faceReadiness } from './face-readiness.svelte';
import { PHOTOS } from './photos';

useBrowserStorage();

// A crop here is one byte, which says whose face it shows. Zero shows nobody.
vi.stubGlobal('createImageBitmap', async (blob) => new Uint8Array(await blob.arrayBuffer())[0]);
const reader = { readPortrait: vi.fn(async (who) => (who ? [{ fingerprint: axis(who) }] : [])) };
const consent = { way: 'already', on: '2026-03-01', at: 1, byGuardian: false, name: '', line: '' };
const cropOf = (who) => `data:image/jpeg;base64,${Buffer.from([who]).toString('base64')}`;
const faceOf = (fingerprints, version = FINGERPRINT_VERSION) => ({
  version,
  fingerprints,
  takenOn: '2026-03-01',
});

it('remakes fingerprints of another version or length, or none, and leaves the rest', async () => {
  const people = {
    fine: [faceOf([[...axis(1)]]), [9]],
    older: [faceOf([[...axis(7)]], 'older-model'), [2]],
    short: [faceOf([[1, 0]]), [0, 3]],
    twin: [faceOf([]), [1]],
    blank: [faceOf([]), [0]],
  };
  await vault.create();
  await vault.commit((edit) => {
    for (const [id, [face, crops]] of Object.entries(people)) {
      edit.put(PERSON, { ...newPerson(id, blankDetails()), consent, face }, id);
      edit.put(PHOTOS, crops.map(cropOf), id);
    }
  });

  expect(faceReadiness.isReady).toBe(false);
  await faceReadiness.prepare(reader);
  expect(Object.keys(people).map(findPerson)).toMatchObject([
    { face: faceOf([[...axis(1)]]), lookAlike: true },
    { face: faceOf([[...axis(2)]]), lookAlike: false },
    { face: faceOf([[], [...axis(3)]]), lookAlike: false },
    { face: faceOf([[...axis(1)]]), lookAlike: true },
    { face: faceOf([]), lookAlike: false },
  ]);

  reader.readPortrait.mockClear();
  await faceReadiness.prepare(reader);
  expect(reader.readPortrait).not.toHaveBeenCalled();
  expect(faceReadiness.isReady, 'photos with no face in them hold nothing up').toBe(true);
  expect(Object.keys(people).filter((id) => faceReadiness.needsNewPhotos(findPerson(id)))).toEqual([
    'blank',
  ]);
});
