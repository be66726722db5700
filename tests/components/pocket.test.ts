import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { playerFor } from '$lib/platform/device/sound/players';
import { coverLens, face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  buzzes,
  caption,
  dialog,
  framesPass,
  heading,
  lacks,
  open,
  sees,
  shows,
  spoken,
  tap,
  text,
} from './support/screen';
import {
  ana,
  ANA,
  announced,
  LINE,
  nameSam,
  raj,
  RAJ,
  sam,
  SAM,
  shortCodes,
  spyOnTones,
  THREE_SHORT,
  TWO_SHORT,
  watch,
} from './support/whisper';

it('buzzes codes before the earbud check, and spares a never-whisper person', async () => {
  await nameSam([sam({ neverWhisper: true }), raj({ onTodaysList: true }), ana()], {
    heard: false,
  });
  await tap('Pocket mode');
  await tap('Yes');
  await framesPass(5);
  expect(buzzes().splice(0), 'only the buzz that "Felt it?" asks about').toEqual([TWO_SHORT]);
  show(face(RAJ));
  await expect.poll(shortCodes).toEqual([THREE_SHORT]);
  show(face(ANA));
  await expect.poll(shortCodes).toEqual([THREE_SHORT, TWO_SHORT]);
  expect([spoken(), announced()]).toEqual([[], '']);
});

it('holds a wake lock, and wakes on a double tap', async () => {
  await watch([sam()]);
  const lock = Object.assign(new EventTarget(), { release() {} });
  const request = vi.spyOn(navigator.wakeLock, 'request').mockResolvedValue(lock);
  await tap('Pocket mode');
  expect(request).toHaveBeenCalledExactlyOnceWith('screen');
  await heading('Pocket mode').dblClick();
  await lacks(button('Wake the screen'));
});

it('says when the wake lock is refused, and signals when the camera stops', async () => {
  vi.spyOn(navigator.wakeLock, 'request').mockRejectedValue(
    new DOMException('', 'NotAllowedError'),
  );
  await watch([sam()]);
  await tap('Pocket mode');
  await sees(text("wouldn't let Halo keep the screen awake"));
  document.querySelector('video').pause();
  await expect.poll(() => buzzes().at(-1)).toEqual([400, 150, 400, 150, 400, 150, 400]);
});

it('asks again at the next tap for a wake lock that was refused', async () => {
  const request = vi.spyOn(navigator.wakeLock, 'request').mockRejectedValue(new Error());
  await watch([sam()]);
  await tap('Pocket mode');
  await sees(text("wouldn't let Halo keep the screen awake"));
  request.mockResolvedValue(Object.assign(new EventTarget(), { release() {} }));
  await heading('Pocket mode').click();
  await lacks(text("wouldn't let Halo keep the screen awake"));
});

const ALARM = [400, 150, 400, 150, 400, 150, 400];

async function inPocket(options) {
  await watch([sam()], options);
  await tap('Pocket mode');
}

it('signals a covered lens', async () => {
  await inPocket();
  coverLens();
  await shows(dialog(), 'The camera is covered');
  await expect.poll(() => buzzes().at(-1)).toEqual(ALARM);
});

it('repeats the last line on a long press', async () => {
  await nameSam();
  await expect.poll(spoken).toEqual([LINE]);
  await tap('Pocket mode');
  await heading('Pocket mode').click({ delay: 900 });
  await expect.poll(spoken).toEqual([LINE, LINE]);
  await sees(dialog());
});

describe('Android', () => {
  it('neither vibrates nor speaks with the screen locked, so the alarm is played', async () => {
    await inPocket();
    const tones = spyOnTones();
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    vi.spyOn(navigator, 'vibrate').mockReturnValue(false);
    vi.spyOn(speechSynthesis, 'speak').mockImplementation((utterance) =>
      utterance.onerror({ error: 'synthesis-failed' }),
    );
    document.dispatchEvent(new Event('visibilitychange'));
    await expect.poll(tones).toEqual([expect.closeTo(2.05)]);
  });

  it('in silent mode takes a buzz and does nothing, so a No to "Felt it?" turns to tones', async () => {
    const tones = spyOnTones();
    await inPocket();
    await sees(text('Felt it?'));
    await tap('No');
    await sees(text('Heard two tones?'));
    await expect.poll(tones).toEqual([expect.closeTo(0.29)]);
    await tap('Yes');
    document.querySelector('video').pause();
    await expect.poll(tones).toHaveLength(2);
    expect(buzzes()).toEqual([TWO_SHORT]);
  });

  it('says that nothing can reach a user who feels no buzz and has no earbud', async () => {
    await inPocket({ heard: false });
    await tap('No');
    await shows(alert(), 'no way to reach you');
  });

  it('refuses sound and buzz before the first tap, so Halo asks for one and keeps the line', async () => {
    const untapped = vi
      .spyOn(navigator, 'userActivation', 'get')
      .mockReturnValue({ hasBeenActive: false });
    const refusal = vi.spyOn(navigator, 'vibrate').mockReturnValue(false);
    show(face(SAM));
    await open('/app/whisper/', [sam()]);
    await shows(caption(), LINE);
    await framesPass(10);
    expect(spoken()).toEqual([]);
    for (const spy of [untapped, refusal]) spy.mockRestore();
    button('Tap here, so that Halo can speak and buzz').element().click();
    await expect.poll(spoken).toEqual([LINE]);
  });
});

it("a phone that can't vibrate gives a sign when it loses the earbud", async () => {
  const { vibrate } = navigator;
  navigator.vibrate = undefined;
  onTestFinished(() => void (navigator.vibrate = vibrate));
  const tones = spyOnTones();
  await inPocket();
  await expect.poll(tones).toHaveLength(1);
  await tap('Yes');
  playerFor('keep-alive').pause();
  await expect.poll(tones).toEqual([expect.closeTo(0.29), expect.closeTo(0.31)]);
  await shows(alert(), 'no way to reach you');
  await tap('Wake the screen');
  await tap('Skip for now');
  await tap('Why Halo may stay silent');
  await sees(text("Captions only: this phone can't buzz."));
});

auditStates({
  'pocket mode with no way to reach the user': () =>
    inPocket({ heard: false }).then(() => tap('No')),
});
