import { base64 } from '@scure/base';
import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { playerFor } from '$lib/platform/device/sound/players';
import { wavOf } from '$lib/platform/device/sound/wav';
import { chosenSettings } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  button,
  buzzes,
  caption,
  confirmEarbud,
  dialog,
  field,
  framesPass,
  goto,
  lacks,
  open,
  sees,
  setClock,
  shows,
  spoken,
  spokenLines,
  tap,
  text,
  visit,
} from './support/screen';
import { LINE, nameSam, sam, SAM, spyOnTones, TWO_SHORT, watch } from './support/whisper';

const TEST_LINE = 'This is Halo. Only you should hear this.';
const TEST_BY_BUTTON = `${TEST_LINE} If it is in your earbud, press the button again.`;
const TWO_LONG = [400, 150, 400];
const ANDROID = 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Mobile Safari';

const strip = () => page.getByRole('group', { name: 'Earbud check' });
const keepAlive = () => playerFor('keep-alive');
const isHumming = () => !keepAlive().paused && keepAlive().currentTime > 0;
const onPhone = (userAgent) => vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);

/** Gives a function that presses one of the earbud's buttons. */
function earbudButtons() {
  const handlers = {};
  vi.spyOn(navigator.mediaSession, 'setActionHandler').mockImplementation(
    (action, handler) => (handlers[action] = handler),
  );
  return (action) => handlers[action]();
}

async function watchAnHourLater() {
  await open('/app/', [sam()]);
  setClock(Date.now() + 61 * 60_000);
  await tap('Whisper');
  await sees(strip());
}

describe('the check', () => {
  it('takes no Yes before the test has played', async () => {
    await open('/app/settings/output/', [], { heard: false });
    await tap('Check the earbud');
    await expect.element(button('Yes')).toBeDisabled();
    await confirmEarbud();
    await sees(text('You heard the test in your earbud.'));
  });

  it('plays a chime on a phone with no voice', async () => {
    window.outputs.voices = window.outputs.voices.slice(1);
    const tones = spyOnTones();
    await open('/app/settings/output/', [], { heard: false });
    await tap('Check the earbud');
    await confirmEarbud();
    expect(tones()).toHaveLength(1);
  });

  it('comes again after an hour, beside a camera that runs, and the held-back line follows the Yes', async () => {
    show(face(SAM));
    await watchAnHourLater();
    await shows(caption(), LINE);
    await expect.poll(buzzes).toEqual([TWO_SHORT]);
    expect(spoken()).toEqual([]);
    await confirmEarbud();
    await expect.poll(spoken).toEqual([TEST_LINE, LINE]);
    await lacks(strip());
  });

  it('can be skipped, which leaves a note that asks again', async () => {
    await watchAnHourLater();
    await tap('Skip for now');
    await lacks(strip());
    await tap('No earbud check yet');
    await sees(strip());
  });

  it('is not asked again within an hour of a No', async () => {
    await nameSam([sam()], { heard: false });
    await expect.poll(buzzes).toEqual([TWO_SHORT]);
    await sees(button('No earbud check yet'));
    await lacks(strip());
  });

  it('is asked at each opening on Android, which gives no sign of an earbud put away meanwhile', async () => {
    onPhone(ANDROID);
    await nameSam();
    await expect.poll(buzzes).toEqual([TWO_SHORT]);
    await confirmEarbud();
    await expect.poll(spoken).toEqual([TEST_LINE, LINE]);
    await tap('Leave Whisper mode');
    await tap('Whisper');
    await sees(strip());
  });

  it('keeps no Yes if the earbud went while it was being saved', async () => {
    await open('/app/', [], { heard: false });
    await earbud.takeBack();
    await Promise.all([earbud.answer(true), earbud.takeBack()]);
    expect([earbud.checked, earbud.answeredLately]).toEqual([false, false]);
  });

  it('is taken back by a change of audio device', async () => {
    await nameSam();
    await framesPass(5);
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
    await sees(strip());
  });
});

describe('the keep-alive sound', () => {
  it('loops for over five seconds, and only in Whisper mode', async () => {
    await watch([sam()]);
    await expect.poll(isHumming).toBe(true);
    expect([keepAlive().loop, keepAlive().duration]).toEqual([true, 6]);
    await tap('Leave Whisper mode');
    await expect.poll(isHumming).toBe(false);
  });

  it('is paused by Android when the earbud dies, with no other sign, and no name is spoken after that', async () => {
    await watch([sam()]);
    await expect.poll(isHumming).toBe(true);
    keepAlive().pause();
    await sees(strip());
    show(face(SAM));
    await expect.poll(buzzes).toEqual([TWO_LONG, TWO_SHORT]);

    // The call is over, and Chrome resumes the loop.
    await keepAlive()
      .play()
      .catch(() => {});
    await expect.poll(() => keepAlive().paused).toBe(true);
    expect(spoken()).toEqual([]);
  });

  it('has run for as long as a Bluetooth link takes to wake, before any name', async () => {
    let wokenAt;
    keepAlive().addEventListener('play', () => (wokenAt = performance.now()), { once: true });
    show(face(SAM));
    await open('/app/whisper/', [sam()]);
    await expect.poll(spoken).toEqual([LINE]);
    expect(spokenLines()[0].at - wokenAt).toBeGreaterThan(1400);
  });
});

describe("the earbud's button", () => {
  it('silences Halo with Pause, tests with Play, takes a second Play as Yes, and repeats with Next or Previous', async () => {
    const press = earbudButtons();
    await watch([sam()]);
    press('pause');
    show(face(SAM));
    await expect.poll(buzzes).toEqual([TWO_LONG, TWO_SHORT]);
    press('nexttrack');
    await shows(caption(), 'Not spoken');
    expect(spoken()).toEqual([]);

    press('play');
    await sees(button('Yes'));
    expect(spoken()).toEqual([TEST_BY_BUTTON]);
    press('play');
    await expect.poll(spoken).toEqual([TEST_BY_BUTTON, 'Names are on.', LINE]);
    press('previoustrack');
    await expect.poll(() => spoken().slice(2)).toEqual([LINE, LINE]);
  });

  it('gives no Yes by Play that the user never gave', async () => {
    const press = earbudButtons();
    await nameSam([sam()], { heard: false });
    for (const action of ['pause', 'play']) press(action);
    await framesPass(30);
    expect(spoken()).toEqual([TEST_BY_BUTTON]);
  });
});

it("an iPhone ignores an element's volume, so a stored voice goes through a gain, and at its own speed", async () => {
  onPhone(IPHONE);
  vi.spyOn(HTMLMediaElement.prototype, 'volume', 'set').mockImplementation(() => {});
  const gain = vi.spyOn(AudioParam.prototype, 'value', 'set');
  const source = vi.spyOn(AudioContext.prototype, 'createMediaElementSource');
  const wav = new Uint8Array(await wavOf(new Int16Array(1600), 16_000).arrayBuffer());
  const voice = {
    kind: 'voice',
    id: 'sam',
    bulky: true,
    value: { type: 'audio/wav', audio: base64.encode(wav), text: LINE },
  };
  await open('/app/person/#sam', [sam(), voice, chosenSettings({ volume: 0.3, speed: 1.4 })]);
  await tap('Hear it');
  await expect.poll(() => playerFor('recordings').ended).toBe(true);
  expect(source).toHaveBeenCalledWith(playerFor('recordings'));
  expect([gain.mock.lastCall, spoken()]).toEqual([[0.3], []]);
  expect(playerFor('recordings').playbackRate).toBe(1);
});

it("an iPhone lists only its built-in voices, so Halo doesn't send the user to add one", async () => {
  onPhone(IPHONE);
  window.outputs.voices = window.outputs.voices.slice(1);
  await open('/app/settings/voice/');
  await sees(text(/only its built-in voices.*another language's voice/));
  await lacks(text('text-to-speech settings'));
});

it('Android calls every voice local, so Halo promises nothing and suggests flight mode', async () => {
  onPhone(ANDROID);
  await open('/app/settings/voice/');
  await shows(field('Voice for English'), 'Local en-GB (en-GB)');
  await expect.element(field('Voice for English')).not.toHaveTextContent('on this phone');
  await goto('/app/settings/output/');
  await tap('Check the earbud');
  await shows(dialog(), 'flight mode');
});

describe('"Check this phone"', () => {
  const finding = (name) => page.getByRole('listitem').filter({ hasText: name });

  it('says in plain words that the camera is blocked', async () => {
    window.camera.failure = 'NotAllowedError';
    await visit('/lab/');
    await tap('Check this phone');
    await shows(finding('Camera: a problem'), 'The camera is blocked');
    await lacks(text('NotAllowedError'));
  });

  it("ends even if the browser's question is never answered", async () => {
    await visit('/lab/');
    vi.spyOn(navigator.mediaDevices, 'getUserMedia').mockReturnValue(new Promise(() => {}));
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    button('Check this phone').element().click();
    await vi.advanceTimersByTimeAsync(20_000);
    vi.useRealTimers();
    await shows(finding('Camera: a problem'), "wasn't answered");
    await expect.element(button('Start the camera')).toBeEnabled();
  });

  it('proves that a lost earbud is noticed', async () => {
    await visit('/lab/');
    await tap('Check this phone');
    await tap('Test the earbud');
    await sees(text('Now switch the earbud off'));
    expect(spoken()).toEqual([TEST_LINE]);
    keepAlive().pause();
    await sees(finding('Losing the earbud: fine'));
  });
});

auditStates({
  'the earbud strip': watchAnHourLater,
  async 'the earbud strip, asking'() {
    await watchAnHourLater();
    await tap('Play the test');
    await sees(button('Yes'));
  },
});
