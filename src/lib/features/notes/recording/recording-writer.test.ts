import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { AUDIO } from '../audio';
import { NOTE, passagesIn } from '../note';
import { questionsIn } from '../questions';
import { blankDetails } from '$lib/core/people/details';
import { removePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { packAudio } from '$lib/engines/transcription/audio';
import { revise } from '$lib/engines/transcription/revise';
import { Vault, vault } from '$lib/platform/vault/vault.svelte';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { finishAbandoned, RecordingWriter } from './recording-writer';

const ID = 'sam/talk';
const LINES = ['I have a dog called Biscuit.', 'We are moving to Leeds.'];
const SECOND_OF_SOUND = packAudio(new Float32Array(16_000));

let writer, onfailure;

function say(index) {
  const span = { start: index * 5, end: index * 5 + 3 };
  const words = revise([], LINES[index], span);
  return writer.keep({ ...span, words, confidence: 1 }, SECOND_OF_SOUND);
}

/** From now on the disk takes nothing over this many bytes. */
function fillDisk(room) {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (value.data.byteLength > room) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

/** What the next visit would find. */
async function onDisk() {
  const tab = new Vault();
  await tab.open();
  const note = tab.records.get(NOTE, ID);
  return {
    ending: note.ending,
    told: note.told,
    texts: passagesIn(note).map(({ text }) => text),
    sounds: tab.records.ids(AUDIO).length,
    asks: questionsIn(tab.records).length > 0,
  };
}

useBrowserStorage();
afterEach(() => vi.restoreAllMocks());
beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await vault.create();
  const sam = newPerson('sam', { ...blankDetails(), name: 'Sam' });
  await vault.commit((edit) => edit.put(PERSON, sam, 'sam'));
  onfailure = vi.fn();
  writer = await RecordingWriter.begin(ID, { at: 1, byGuardian: false }, onfailure);
});

it('stores the yes first, and begins nothing without one', async () => {
  expect(vault.records.get(NOTE, ID)).toMatchObject({ yes: { at: 1 }, segments: [] });
  await expect(RecordingWriter.begin('sam/other', undefined, onfailure)).rejects.toThrow();
  expect(vault.records.ids(NOTE)).toEqual([ID]);
});

it('keeps segments in order however fast they come, and ends in questions', async () => {
  void say(0);
  void say(1);
  await writer.finish('stopped');
  await vault.commit((edit) => finishAbandoned(edit, ID));
  expect(await onDisk()).toEqual({
    ending: 'stopped',
    told: true,
    texts: LINES,
    sounds: 2,
    asks: true,
  });
});

it('leaves a closed tab its segments, for the next visit to finish and tell of', async () => {
  await say(0);
  await say(1);
  expect(await onDisk()).toMatchObject({ ending: null, texts: LINES, sounds: 2 });
  await vault.commit((edit) => finishAbandoned(edit, ID));
  expect(await onDisk()).toMatchObject({ ending: 'closed', told: false, asks: true });
});

it.each([
  ['sound', 5000, { ending: 'full', texts: LINES, sounds: 1 }],
  ['anything', 0, { ending: null, texts: [LINES[0]], sounds: 1 }],
])('with no room for %s it keeps what fits, and the rest on a retry', async (_, room, kept) => {
  await say(0);
  const disk = fillDisk(room);
  await say(1);
  expect(onfailure).toHaveBeenCalledOnce();
  await expect(writer.finish('stopped')).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await onDisk()).toMatchObject(kept);

  disk.mockRestore();
  await writer.finish('stopped');
  expect(await onDisk()).toEqual({
    ending: 'full',
    told: false,
    texts: LINES,
    sounds: 2,
    asks: true,
  });
});

it('stops, and writes nothing back, when the person is removed meanwhile', async () => {
  await say(0);
  await removePerson('sam');
  await say(1);
  await writer.finish('stopped');
  expect(onfailure).toHaveBeenCalledOnce();
  expect(vault.records.entries.map(({ kind }) => kind).sort()).toEqual(['device', 'history']);
});

it('keeps unfinished speech for a closed tab, until the finished segments replace it', async () => {
  const unfinished = (text, start) => {
    const span = { start, end: start + 3 };
    const segment = { ...span, words: revise([], text, span), confidence: 1 };
    return { segment, audio: SECOND_OF_SOUND };
  };
  await writer.keepUnfinished([unfinished('', 0)]);
  await writer.keepUnfinished([unfinished('I have a dog cold', 0), unfinished('', 3)]);
  expect(await onDisk()).toMatchObject({ texts: ['I have a dog cold', ''], sounds: 2 });
  await say(0);
  await say(1);
  await writer.finish('stopped');
  expect(await onDisk()).toMatchObject({ texts: LINES, sounds: 2 });
});
