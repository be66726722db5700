import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { CLIP } from '$lib/core/people/clips/clips';
import { removePerson, updatePerson } from '$lib/core/people/people';
import { playerFor } from '$lib/platform/device/sound/players';
import { vault } from '$lib/platform/vault/vault.svelte';
import { unasked } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates, picture } from './support/audit';
import {
  button,
  caption,
  fill,
  goto,
  heading,
  lacks,
  meetNewPeople,
  open,
  savesDone,
  sees,
  shows,
  tap,
  text,
  tick,
} from './support/screen';
import { LINE, SAM, sam } from './support/whisper';

/** Gives the microphone's tracks. It hears a steady tone. */
function plugInMicrophone() {
  const [openCamera, tracks] = [navigator.mediaDevices.getUserMedia, []];
  vi.spyOn(navigator.mediaDevices, 'getUserMedia').mockImplementation(async (wanted) => {
    if (wanted.video) return openCamera(wanted);
    const context = new AudioContext();
    const [tone, input] = [new OscillatorNode(context), context.createMediaStreamDestination()];
    tone.connect(input);
    tone.start();
    tracks.push(...input.stream.getTracks());
    return input.stream;
  });
  return tracks;
}

async function begin(what, records, yes = 'Whoever is in this clip said yes') {
  await open('/app/person/#sam', records);
  await tap('Voice and sign');
  await tap(`Record: ${what}`);
  await expect.element(button('Start recording')).toBeDisabled();
  await tick(yes);
  await tap('Start recording');
}

async function stopAt(secondsLeft) {
  await sees(text(`Recording · ${secondsLeft} seconds`));
  await tap('Stop recording');
  await sees(button('Delete the clip'));
}

function countPlays() {
  const plays = vi.fn();
  playerFor('recordings').onplaying = plays;
  return () => plays.mock.calls.length;
}

it('a recorded line plays on a phone with no voice, through the same gate, and for that line only', async () => {
  const tracks = plugInMicrophone();
  window.outputs.voices = [];
  await begin('The line', [sam({ neverWhisper: true })]);
  await stopAt(9);
  expect(tracks.map(({ readyState }) => readyState)).toEqual(['ended']);

  const plays = countPlays();
  await tap('Whisper');
  show(face(SAM));
  await shows(caption(), LINE);
  await tap('Say that again');
  await shows(caption(), 'Not spoken: Never whisper');
  expect(plays()).toBe(0);
  await updatePerson('sam', { neverWhisper: false });
  await expect.poll(plays).toBe(1);
  await lacks(text('Check the voice'));

  await updatePerson('sam', { line: { text: 'Sam, next door.', style: 'short', edited: true } });
  await sees(button('Check the voice'));
  await goto('/app/person/#sam');
  await tap('Voice and sign');
  await sees(text('The line has changed'));
});

it('a greeting is a cue in Practice, for somebody with no other, and goes with them', async () => {
  plugInMicrophone();
  await begin('Their greeting', [unasked('Sam')], 'Sam said yes to this recording');
  await stopAt(7);
  await expect.element(button('Their greeting')).toHaveFocus();
  const plays = countPlays();
  await tap('Practice');
  await tap('Start practising');
  await meetNewPeople();
  await tap('Their greeting');
  await expect.poll(plays).toBe(1);
  await removePerson('sam');
  expect(vault.records.ids(CLIP)).toEqual([]);
});

it('a name sign is recorded with no sound, and shows beside the caption and with the answer', async () => {
  await begin('Name sign', [sam({ clothes: 'green parka' })]);
  await stopAt(3);
  const { type } = await vault.load(CLIP, 'sam/sign');
  expect(type, 'a format that Safari plays').toMatch(/^video\/(mp4;codecs=avc1|webm;codecs=vp8)/);
  await fill('Name sign, in words', 'S at the cheek');
  await tap('Whisper');
  show(face(SAM));
  await shows(caption(), 'Sign: S at the cheek');
  await expect
    .poll(() => caption().element().querySelector('video')?.videoWidth)
    .toBeGreaterThan(0);
  await picture('a sign beside the caption');

  await goto('/app/practice/');
  await tap('Start practising');
  await sees(button('Play the name sign'));
  await meetNewPeople();
  await lacks(button('Play the name sign'));
  await tap("I've thought, show me");
  await sees(button('Play the name sign'));
});

it("a name sign that this phone can't play says so", async () => {
  const value = { type: 'video/x-matroska', data: 'AAAA', yesOn: '2026-01-01' };
  await open('/app/person/#sam', [sam(), { kind: 'clip', id: 'sam/sign', bulky: true, value }]);
  await tap('Voice and sign');
  await sees(text("This phone couldn't play that clip."));
});

it('after a clip is deleted, focus is on the button that records another', async () => {
  const value = { type: 'audio/webm', data: 'AAAA', yesOn: '2026-01-01' };
  await open('/app/person/#sam', [sam(), { kind: 'clip', id: 'sam/greeting', bulky: true, value }]);
  await tap('Voice and sign');
  await tap('Delete the clip');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete the clip' }).click();
  await expect.element(button('Record: Their greeting')).toHaveFocus();
});

it('a blocked microphone leads to Help', async () => {
  const refusal = new DOMException('', 'NotAllowedError');
  vi.spyOn(navigator.mediaDevices, 'getUserMedia').mockRejectedValue(refusal);
  await begin('The line', [sam()]);
  const help = page.getByRole('alert').getByRole('link', { name: 'Help' });
  await expect.element(help).toHaveAttribute('href', '/app/help/#microphone');
  await help.click();
  const topics = ['Getting the camera back', 'Getting the microphone back', 'Light', 'Distance'];
  for (const topic of [...topics, 'Glasses and masks']) await sees(heading(topic));
});

it('Cancel keeps nothing, and turns the microphone off', async () => {
  const tracks = plugInMicrophone();
  await begin('The line', [sam()]);
  await sees(button('Stop recording'));
  await tap('Cancel');
  await expect.poll(() => tracks[0].readyState).toBe('ended');
  await savesDone();
  expect(vault.records.ids(CLIP)).toEqual([]);
});

auditStates({
  'voice and sign': () =>
    open('/app/person/#sam', [sam()])
      .then(() => tap('Voice and sign'))
      .then(() => button('Record: Name sign').element().scrollIntoView({ block: 'center' })),
  async 'recording a sign'() {
    await begin('Name sign', [sam()]);
    await sees(text('Get ready'));
  },
});
