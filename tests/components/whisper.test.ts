import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { axis, resembling } from '../support/readings';
import { chosenSettings, faceOf, person } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  buzzes,
  caption,
  dialog,
  field,
  framesPass,
  goto,
  heading,
  lacks,
  open,
  reads,
  savesDone,
  sees,
  setClock,
  shows,
  spoken,
  tap,
  text,
  tick,
} from './support/screen';

const [SAM, RAJ, ANA, NOBODY] = [1, 2, 3, 4].map(axis);
const LINE = 'Sam, your neighbour.';
const [TWO_SHORT, THREE_SHORT] = [
  [90, 110, 90],
  [90, 110, 90, 110, 90],
];

const sam = (more) => person('Sam', { note: 'your neighbour', face: faceOf(SAM), ...more });
const raj = (more) => person('Raj', { note: 'from the river path', face: faceOf(RAJ), ...more });
const ana = (more) => person('Ana', { note: 'your dentist', face: faceOf(ANA), ...more });
const rings = (state) => [
  ...document.querySelectorAll(state ? `[data-ring="${state}"]` : '[data-ring]'),
];
const announced = () => document.querySelector('main > [aria-live]').textContent;
const shortCodes = () => buzzes().filter(([length]) => length === 90);

/** By a tap, as a user would: a browser speaks only after one. */
async function watch(records, options) {
  await open('/app/', records, options);
  await tap('Whisper');
  await reads(caption(), 'No face in view');
}

async function nameSam(records = [sam()], options) {
  await watch(records, options);
  show(face(SAM));
  await shows(caption(), LINE);
}

describe('either side of a threshold', () => {
  it.each([
    [0.54, 'No match'],
    [0.56, 'Could be Sam?'],
    [0.65, 'Could be Sam?'],
  ])('a face that scores %f stays at "%s", in silence', async (score, words) => {
    await watch([sam()]);
    show(face(resembling(1, score)));
    await reads(caption(), words);
    await framesPass(25);
    await reads(caption(), words);
    expect(spoken()).toEqual([]);
  });

  it('a face that scores 0.67 is named', async () => {
    await watch([sam()]);
    show(face(resembling(1, 0.67)));
    await expect.poll(spoken).toEqual([LINE]);
  });
});

it('holds somebody at Could be when asked to', async () => {
  await open('/app/person/#sam', [sam()]);
  await tick('Hold at Could be');
  show(face(SAM));
  await tap('Whisper');
  await reads(caption(), 'Could be Sam?');
  await framesPass(25);
  await reads(caption(), 'Could be Sam?');
});

it('in event mode names nobody off the list', async () => {
  await open('/app/today/', [sam(), raj({ onTodaysList: true })]);
  await tick('Only look for these people');
  await savesDone();
  await tap('Whisper');
  await sees(text('Event mode: looking for 1 person'));
  for (const fingerprint of [SAM, NOBODY]) {
    show(face(fingerprint));
    await framesPass(25);
    await reads(caption(), 'No match');
  }
  show(face(RAJ));
  await shows(caption(), "On today's list");
  await expect.poll(announced).toContain('Raj');
  await expect.poll(spoken).toEqual(['Raj, from the river path.']);
});

it('with "Speak in groups" on, names the one who talks', async () => {
  await watch([sam(), ana(), chosenSettings({ speakInGroups: true })]);
  show(face(SAM, { x: 0.42, size: 0.1 }), face(ANA, { x: 0.58, size: 0.1, talks: true }));
  await expect.poll(spoken).toEqual(['Ana, your dentist.']);
  expect(rings('maybe').map((ring) => ring.textContent.trim())).toEqual(['Could be Sam?']);
});

it('buzzes without the earbud check, and a change of audio device takes a Yes back', async () => {
  await nameSam([sam()], { heard: false });
  await expect.poll(buzzes).toEqual([TWO_SHORT]);
  expect(spoken()).toEqual([]);
  await tap('No earbud check yet');
  await tap('Yes');
  await lacks(button('No earbud check yet'));
  navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  await sees(button('No earbud check yet'));
});

it('asks about the earbud again when the check was skipped', async () => {
  await open('/app/settings/output/', [sam()]);
  await tap('Check the earbud');
  await tap('Skip for now');
  show(face(SAM));
  await tap('Whisper');
  await tap('Skip for now', dialog());
  await expect.poll(buzzes).toEqual([TWO_SHORT]);
  expect(spoken()).toEqual([]);
});

it('turns speech into a buzz in quiet hours that run across midnight', async () => {
  setClock('2026-03-11T00:10+05:30');
  await open('/app/settings/output/', [sam(), raj()]);
  await tick('Use quiet hours');
  await savesDone();
  show(face(SAM));
  await tap('Whisper');
  await shows(caption(), LINE);
  await sees(text('Quiet hours'));
  await expect.poll(buzzes).toEqual([TWO_SHORT]);
  expect([spoken(), announced()]).toEqual([[], '']);

  setClock('2026-03-11T07:00+05:30');
  show(face(RAJ));
  await expect.poll(spoken).toEqual(['Raj, from the river path.']);
});

it('keeps the day on which somebody was last seen, if asked to', async () => {
  setClock('2026-03-11T00:10+05:30');
  await open('/app/person/#sam', [sam()]);
  await tick('Last seen');
  show(face(SAM));
  await tap('Whisper');
  await shows(caption(), LINE);
  await goto('/app/person/#sam');
  await sees(text('Last seen on 11 March 2026'));
});

it('turns a wrong name into a suggestion', async () => {
  await nameSam();
  await tap('Wrong person?');
  await tap("That wasn't Sam");
  await tap('Hold Sam at “Could be”');
  await tap('Close');
  await goto('/app/person/#sam');
  await sees(text('Somebody was mistaken for Sam once.'));
  await expect.element(field('Hold at Could be')).toBeChecked();
});

describe('pocket mode', () => {
  it('buzzes codes before the earbud check, and spares a never-whisper person', async () => {
    await nameSam([sam({ neverWhisper: true }), raj({ onTodaysList: true }), ana()], {
      heard: false,
    });
    await tap('Pocket mode');
    await framesPass(5);
    expect(buzzes()).toEqual([]);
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
});

it('puts the ring on the face with either camera, cropped or rotated', async () => {
  // The preview covers the screen, so a frame's sides are cropped away.
  async function expectRingAt(share, [frameWidth, frameHeight]) {
    const shownWidth = frameWidth * Math.max(innerWidth / frameWidth, innerHeight / frameHeight);
    const gap = () => {
      const { x, width } = rings('confident')[0].getBoundingClientRect();
      return Math.abs(x + width / 2 - (innerWidth / 2 + (share - 0.5) * shownWidth));
    };
    await expect.poll(gap).toBeLessThan(2);
  }

  await window.camera.show([], [480, 640]);
  await watch([sam()]);
  show(face(SAM, { x: 0.35 }));
  await expectRingAt(0.35, [480, 640]);

  await tap('Switch camera');
  await tick('Front');
  await tap('Done');
  await expect.poll(() => getComputedStyle(document.querySelector('video')).scale).toBe('-1 1');
  await expectRingAt(0.65, [480, 640]);
  for (let node = rings('confident')[0].querySelector('.name'); node; node = node.parentElement) {
    const { scale, transform } = getComputedStyle(node);
    expect(`${scale} ${transform}`, 'the label is not mirrored').not.toMatch(/^-|\(-/);
  }

  await page.viewport(844, 390);
  await window.camera.show([], [640, 480]);
  await expectRingAt(0.65, [640, 480]);
});

describe('a camera that fails', () => {
  it.each([
    ['NotAllowedError', 'blocked'],
    ['NotFoundError', 'No camera'],
    ['NotReadableError', 'Another app'],
    ['AbortError', "couldn't start"],
  ])('with %s says why, and offers the demo and a retry', async (failure, words) => {
    window.camera.failure = failure;
    await open('/app/');
    await tap('Whisper');
    await shows(alert(), words);
    await sees(button('Use the demo camera'));
    window.camera.failure = undefined;
    await tap('Try again');
    await sees(caption());
  });

  it('while it runs says that it has stopped', stopCamera);
});

async function stopCamera() {
  await watch([sam()]);
  window.camera.tracks.at(-1).dispatchEvent(new Event('ended'));
  await shows(alert(), 'has stopped');
}

const afterNaming =
  (...taps) =>
  async () => {
    await nameSam();
    show();
    for (const name of taps) await tap(name);
    await sees(dialog());
  };

auditStates({
  'somebody named': () => nameSam([sam({ whereMet: 'The lift' })]),
  'Who was that?': afterNaming('Who was that?'),
  'Wrong person?': afterNaming('Wrong person?'),
  'a wrong name reported': () =>
    afterNaming('Wrong person?', "That wasn't Sam")().then(() =>
      sees(text('mistaken for Sam once.')),
    ),
  'picking a camera': afterNaming('Switch camera'),
  'pocket mode': afterNaming('Pocket mode'),
  async 'checking the earbud again'() {
    await watch([sam()], { heard: false });
    await tap('No earbud check yet');
    await sees(dialog());
  },
  'a camera that has stopped': stopCamera,
});
