import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { saveSettings } from '$lib/core/settings/settings';
import { resembling } from '../support/readings';
import { chosenSettings, faceOf, person } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { picture } from './support/audit';
import { button, caption, framesPass, goto, open, sees, shows, tap } from './support/screen';
import { nameSam, NOBODY, RAJ, rings, sam, SAM } from './support/whisper';

const LONG_LINE =
  'Sam, your neighbour from the third floor who has the two greyhounds and mends all the old bicycles.';
const PEOPLE = () => [
  sam({ line: { text: LONG_LINE, style: 'short', edited: true }, whereMet: 'The lift' }),
  person('Priyanka Venkataraman', {
    id: 'priyanka',
    face: faceOf(RAJ),
    clothes: 'green parka',
    consent: { way: 'hand-over', on: '2026-12-01', byGuardian: false, learns: true },
  }),
];

const boxOf = (element) => element.getBoundingClientRect();
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((one) =>
    one.checkVisibility({ visibilityProperty: true }),
  );
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const isWithin = (a, b) =>
  a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

/** The part of the face in a ring that is on screen. A ring is 1.35 times as wide as its face. */
function faceIn(ring, view) {
  const { left, right, top, bottom, width } = boxOf(ring);
  const margin = (width - width / 1.35) / 2;
  return {
    left: Math.max(left + margin, view.left),
    right: Math.min(right - margin, view.right),
    top: Math.max(top + margin, view.top),
    bottom: Math.min(bottom - margin, view.bottom),
  };
}

function layoutFaults() {
  const [view, screen] = [
    boxOf(document.querySelector('video')),
    new DOMRect(0, 0, innerWidth, innerHeight),
  ];
  const faces = rings().map((ring) => faceIn(ring, view));
  const things = all(
    '[data-ring] .name, main section, main header > *, .status :is(p, button), .controls button',
  );
  const faults = things.flatMap((thing) => {
    const [box, name] = [boxOf(thing), thing.textContent.trim()];
    const others = things.filter((other) => !other.contains(thing) && !thing.contains(other));
    return [
      !isWithin(box, screen) && `"${name}" leaves the screen`,
      faces.some((one) => overlap(box, one)) && `"${name}" covers a face`,
      others.some((other) => overlap(box, boxOf(other))) && `"${name}" covers something else`,
    ];
  });
  return [
    ...faults,
    all('[data-ring] .name').length < faces.length && 'a face has no label',
    all('.status .mark').length === 0 && 'the mark about this phone is hidden',
    !isWithin(
      boxOf(document.querySelector('section .name')),
      boxOf(document.querySelector('main section')),
    ) && 'the caption is cut off',
    all('.status, .controls button').some((one) => one.scrollHeight > one.clientHeight + 2) &&
      'the status or a control is cut off',
    view.width * view.height < 0.4 * innerWidth * innerHeight && 'the picture is too small',
  ].filter(Boolean);
}

it.each([
  [320, 568, true],
  [360, 640, false],
  [375, 553, false],
  [390, 844, false],
  [844, 390, false],
  [568, 320, true],
  [1280, 800, false],
])(
  'at %i×%i, large text %s, nothing covers a face or a label in any language',
  async (width, height, biggerText) => {
    await page.viewport(width, height);
    await window.camera.show([], width < height ? [480, 640] : [640, 480]);
    // With the earbud strip, which leaves the least room.
    await open('/app/', [...PEOPLE(), chosenSettings({ biggerText })]);
    await earbud.takeBack();
    await goto('/app/whisper/');

    const scenes = {
      line: [[face(SAM, { y: 0.47, size: 0.22 })], 'confident'],
      pair: [
        [
          face(RAJ, { x: 0.35, y: 0.42, size: 0.16, track: 2 }),
          face(NOBODY, { x: 0.65, y: 0.42, size: 0.16, track: 3 }),
        ],
        'maybe',
      ],
    };
    for (const [name, [faces, state]] of Object.entries(scenes)) {
      show(...faces);
      await expect.poll(() => document.querySelector('main section')?.className).toContain(state);
      for (const language of ['', '/hi', '/gu']) {
        await goto(`${language}/app/whisper/`, { replaceState: true });
        await document.fonts.ready;
        await expect.poll(() => rings().length).toBe(faces.length);
        await framesPass(4);
        await picture(`camera ${width} ${name} ${language || 'en'}`);
        expect.soft(layoutFaults(), `${name} ${language}`).toEqual([]);
      }
    }
  },
);

it.each([false, true])(
  'at 390×844, large text %s, the picture takes three fifths of the screen and stays put in every state',
  async (biggerText) => {
    await open('/app/', [...PEOPLE(), chosenSettings({ biggerText })]);
    await earbud.takeBack();
    await tap('Whisper');
    const states = {
      'first opening': () => shows(caption(), 'No face in view'),
      'the earbud question': () => tap('Play the test').then(() => sees(button('Yes'))),
      'all well': () => tap('Yes'),
      'a long line'() {
        show(face(SAM));
        return sees(button('Say that again'));
      },
      'an offer to learn'() {
        show(face(resembling(2, 0.58), { track: 2 }));
        return sees(button("Yes, that's Priyanka Venkataraman"));
      },
      'several notes': () => saveSettings({ paused: true, quietHours: true, quietFrom: '07:00' }),
    };
    const heights = new Set();
    for (const [name, enter] of Object.entries(states)) {
      await enter();
      await framesPass(4);
      await picture(`states ${biggerText ? 'large' : ''} ${name}`);
      const { width, height } = boxOf(document.querySelector('video'));
      expect.soft((width * height) / (390 * 844), name).toBeGreaterThanOrEqual(0.6);
      const card = document.querySelector('main section');
      expect.soft(card.scrollHeight, `the caption with ${name}`).toBe(card.clientHeight);
      heights.add(height);
    }
    expect(heights.size).toBe(1);
  },
);

it.each([
  ['a short line', {}],
  [
    'a long line',
    { line: { text: `Sam, your neighbour. ${LONG_LINE}`, style: 'short', edited: true } },
  ],
])('large text enlarges %s at 320 px', async (_, more) => {
  await page.viewport(320, 568);
  await nameSam([sam(more)]);
  const size = () => parseFloat(getComputedStyle(document.querySelector('section .name')).fontSize);
  const usual = size();
  await saveSettings({ biggerText: true });
  await expect.poll(size).toBeCloseTo(1.25 * usual);
});

it.each([
  [360, 640, false],
  [320, 568, true],
  [844, 390, false],
])(
  'at %i×%i, a blocked camera leaves the demo camera in sight',
  async (width, height, biggerText) => {
    await page.viewport(width, height);
    window.camera.failure = 'NotAllowedError';
    await open('/app/whisper/', [sam(), chosenSettings({ biggerText })]);
    await sees(button('Try again'));
    await picture(`blocked ${width}`);
    const offer = boxOf(button('Use the demo camera').element());
    expect(isWithin(offer, boxOf(document.querySelector('.view')))).toBe(true);
  },
);
