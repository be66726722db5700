/** Whatever happens before the camera, on the screen and to the earbud, the rules for a name hold. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readOut } from '$lib/platform/device/sound/read-out';
import { isOnScreen, stage } from '../../../../tests/support/whisper-stage';

const IDS = ['sam', 'bea'];
/** A face that was seen this recently may only have looked away. */
const LOOKS_AWAY_MS = 4000;
/** Marks what is read from the page, which may be about somebody who was met earlier. */
const EARLIER = 'Earlier:';

const aPerson = fc.constantFrom(...IDS);
/** Mostly as a user has them, or hardly a name would ever be due. */
const mostly = (usual, ...others) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.constantFrom(...others));

const faces = fc.uniqueArray(
  fc.record({
    who: fc.constantFrom(...IDS, 'nobody'),
    place: fc.constantFrom('far left', 'left', 'middle', 'right', 'far right'),
    width: fc.constantFrom(60, 110),
    sharpness: mostly(1, 0.1),
  }),
  { maxLength: 3, comparator: (a, b) => a.place === b.place || a.who === b.who },
);
const oneFace = fc.constantFrom(...IDS, 'nobody').map((who) => [{ who }]);

const step = (kind, values = {}) => fc.record({ kind: fc.constant(kind), ...values });
const often = (weight, arbitrary) => ({ weight, arbitrary });
const steps = fc.oneof(
  often(6, step('show', { faces, seconds: fc.constantFrom(0.1, 0.6, 1.3, 3) })),
  often(5, step('show', { faces: oneFace, seconds: mostly(1.5, 0.6) })),
  often(3, step('dropOut', { seconds: fc.constantFrom(0.2, 0.7) })),
  often(4, step('tap', { button: fc.constantFrom('sayAgain', 'readDoubt') })),
  often(2, step('readPage', { id: aPerson })),
  often(4, step('checkOnScreen')),
  often(2, step('press', { thenSeconds: fc.constantFrom(0.2, 2) })),
  often(
    2,
    step('phone', {
      event: fc.constantFrom('earbudDies', 'musicStarts', 'callStarts', 'callEnds', 'doublePress'),
    }),
  ),
  step('settings', {
    output: mostly('voice', 'chime', 'buzz', 'silent'),
    quiet: mostly(false, true),
    paused: mostly(false, true),
    chimeFirst: fc.boolean(),
  }),
  step('neverWhisper', { id: aPerson, on: mostly(false, true) }),
  step('pocket', { on: fc.boolean() }),
  step('dialog', { on: mostly(false, true) }),
  step('report'),
  step('reopen'),
  step('away'),
);

const namedIn = (text = '') => IDS.filter((id) => text.toLowerCase().includes(id));

async function play(sequence, braille, tally) {
  const scene = stage({ hasLink: true, braille });
  const { context, people, phone } = scene;
  const faults = [];
  /** A report lasts until that person's next meeting. */
  const reported = new Set();
  const lastShownAt = {};
  /** Who is in view, and who was when there last was anybody. */
  let shown = [];
  let lastShown = [];
  /** How far the user has got with the earbud check since the sound last stopped. */
  let check = 'none';

  const isOverAnother = (id) => shown.length > 0 && !shown.includes(id);
  const isAfterAnother = (id) => lastShown.length > 0 && !lastShown.includes(id);
  const isAnotherNear = (id) =>
    isAfterAnother(id) && performance.now() - lastShownAt[lastShown[0]] < LOOKS_AWAY_MS;

  phone.onspoken = (text) => {
    if (text.startsWith('This is Halo')) check = 'heard';
  };

  phone.onspeak = (text) => {
    const isRead = text.startsWith(EARLIER);
    for (const id of namedIn(text)) {
      tally[isRead ? 'read' : 'spoken']++;
      const broken = {
        'with no answered test since the last pause': check !== 'answered',
        'in quiet hours': context.quiet,
        'while paused': context.paused,
        'with the voice off': context.output !== 'voice',
        'for "Never whisper"': people[id].neverWhisper,
        'after "Wrong person?"': reported.has(id),
        'over another face': isOverAnother(id),
        'after another face had come': isRead ? isAnotherNear(id) : isAfterAnother(id),
        'for a face that was never on screen': !isRead && !(id in lastShownAt),
      };
      for (const [rule, isBroken] of Object.entries(broken))
        if (isBroken) faults.push(`"${text}" ${rule}`);
    }
  };

  scene.onread = () => {
    shown = scene.faces
      .filter((face) => context.inPocket || isOnScreen(face))
      .map(({ who }) => who);
    if (shown.length > 0) lastShown = shown;
    for (const who of shown) {
      if (performance.now() - lastShownAt[who] >= 45_000) reported.delete(who);
      lastShownAt[who] = performance.now();
    }
    const { labels, caption, liveText } = scene.session;
    if (shown.length < scene.faces.length) tally.offScreen++;
    for (const id of labels.flatMap(({ text }) => namedIn(text)))
      if (!shown.includes(id)) faults.push(`a ring for ${id}, off screen`);
    for (const id of namedIn(caption?.text))
      if (isAfterAnother(id) || !(id in lastShownAt))
        faults.push(`a caption for ${id} after another face`);
    for (const id of namedIn(phone.playing?.text)) {
      if (isOverAnother(id)) faults.push(`${id}'s line went on over another face`);
      if (check !== 'answered') faults.push(`${id}'s line went on after a pause`);
    }
    if (braille) checkBraille(liveText.current.text);
  };

  function checkBraille(line) {
    for (const id of namedIn(line)) {
      tally.braille++;
      if (isAfterAnother(id)) faults.push(`Braille for ${id} after another face`);
      if (!line.toLowerCase().startsWith(id)) faults.push(`"${line}" is not name first`);
    }
  }

  const wait = (seconds) => scene.show(scene.faces, seconds, 500);
  const actions = {
    show: ({ faces, seconds }) => scene.show(faces, seconds, 250),
    async dropOut({ seconds }) {
      const { faces } = scene;
      await scene.show([], seconds);
      await scene.show(faces, 0.2);
    },
    tap: ({ button }) => scene.session[button](),
    readPage({ id }) {
      const parts = [id, people[id].line.text].map((words) => ({
        text: `${EARLIER} ${words}`,
        about: [id],
      }));
      void readOut(parts, new AbortController().signal, () => {});
    },
    async checkOnScreen() {
      if (check === 'answered') return;
      scene.link.send('test');
      await wait(1.9);
      scene.link.send('yes');
      if (check === 'heard') check = 'answered';
    },
    async press({ thenSeconds }) {
      if (phone.isLooping()) check = 'none';
      else if (check === 'heard') check = 'answered';
      phone.press();
      await wait(thenSeconds);
    },
    phone({ event }) {
      if (phone.isLooping() && !['callEnds', 'doublePress'].includes(event)) check = 'none';
      phone[event]();
    },
    settings: (changes) => Object.assign(context, changes),
    neverWhisper: ({ id, on }) => (people[id].neverWhisper = on),
    pocket: ({ on }) => (context.inPocket = on),
    dialog: ({ on }) => (scene.isCovered = on),
    report() {
      const [latest] = scene.meetings.namingsOf(Object.values(people));
      if (!latest) return;
      scene.session.dispute(latest.person);
      reported.add(latest.person.id);
    },
    reopen() {
      scene.open();
      shown = [];
      check = 'none';
    },
    away: () => scene.show([], 46, 11_500),
  };

  for (const next of sequence) await actions[next.kind](next);
  await wait(2);
  await scene.close();
  return faults;
}

it('no sound names somebody against the policy, and no face off screen gets a name', async () => {
  const tally = { spoken: 0, read: 0, braille: 0, offScreen: 0 };
  const property = fc.asyncProperty(
    fc.array(steps, { minLength: 10, maxLength: 40, size: 'max' }),
    mostly([{ kind: 'checkOnScreen' }], []),
    mostly(false, true),
    async (rest, first, braille) => {
      const sequence = [...first, ...rest];
      expect(await play(sequence, braille, tally)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 200 });
  expect(tally.spoken).toBeGreaterThan(200);
  expect(tally.offScreen).toBeGreaterThan(200);
  expect(tally.braille).toBeGreaterThan(200);
  expect(tally.read).toBeGreaterThan(20);
});
