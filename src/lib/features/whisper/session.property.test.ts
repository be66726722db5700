/** Whatever happens before the camera and on the screen, the rules for a name hold. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { say } from '$lib/platform/device/sound/speech';
import { isOnScreen, stage } from '../../../../tests/support/whisper-stage';

const IDS = ['sam', 'bea'];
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

const step = (kind, values = {}) => fc.record({ kind: fc.constant(kind), ...values });
const steps = fc.oneof(
  { weight: 8, arbitrary: step('show', { faces, seconds: fc.constantFrom(0.1, 0.6, 1.3, 3) }) },
  {
    weight: 3,
    arbitrary: step('tap', {
      button: fc.constantFrom('sayAgain', 'readDoubt', 'sayAgainOrReadDoubt'),
    }),
  },
  { weight: 2, arbitrary: step('readPage', { id: aPerson }) },
  step('settings', {
    output: mostly('voice', 'chime', 'buzz', 'silent'),
    quiet: mostly(false, true),
    paused: mostly(false, true),
    chimeFirst: fc.boolean(),
  }),
  step('earbud', { isIn: mostly(true, false) }),
  step('neverWhisper', { id: aPerson, on: fc.boolean() }),
  step('pocket', { on: fc.boolean() }),
  step('report'),
  step('reopen'),
  step('away'),
);

const namedIn = (text = '') => IDS.filter((id) => text.toLowerCase().includes(id));

async function play(sequence, tally) {
  const scene = stage();
  const { context, people, phone } = scene;
  const faults = [];
  /** A report lasts until that person's next meeting. */
  const reported = new Set();
  const lastShownAt = {};

  let shown = [];

  const isOverAnother = (id) => shown.length > 0 && !shown.includes(id);

  phone.onspeak = (text) => {
    for (const id of namedIn(text)) {
      tally.spoken++;
      const { earbudChecked, quiet, paused, output } = context;
      const broken = {
        'without the earbud': !earbudChecked,
        'in quiet hours': quiet,
        'while paused': paused,
        'with the voice off': output !== 'voice',
        'for "Never whisper"': people[id].neverWhisper,
        'after "Wrong person?"': reported.has(id),
        'over another face': isOverAnother(id),
        'for a face that was never on screen': !(id in lastShownAt),
      };
      for (const [rule, isBroken] of Object.entries(broken))
        if (isBroken) faults.push(`"${text}" ${rule}`);
    }
  };

  scene.onread = () => {
    shown = scene.faces
      .filter((face) => context.inPocket || isOnScreen(face))
      .map(({ who }) => who);
    for (const who of shown) {
      if (performance.now() - lastShownAt[who] >= 45_000) reported.delete(who);
      lastShownAt[who] = performance.now();
    }
    const { labels, caption } = scene.session;
    if (shown.length < scene.faces.length) tally.offScreen++;
    for (const id of labels.flatMap(({ text }) => namedIn(text)))
      if (!shown.includes(id)) faults.push(`a ring for ${id}, off screen`);
    for (const id of namedIn(caption?.text))
      if (isOverAnother(id) || !(id in lastShownAt))
        faults.push(`a caption for ${id} under another face`);
    for (const id of namedIn(phone.playing?.text))
      if (isOverAnother(id)) faults.push(`${id}'s line went on over another face`);
  };

  const actions = {
    show: ({ faces, seconds }) => scene.show(faces, seconds),
    tap: ({ button }) => scene.session[button](),
    readPage: ({ id }) => void say(people[id].line.text),
    settings: (changes) => Object.assign(context, changes),
    earbud({ isIn }) {
      context.earbudChecked = isIn;
      if (!isIn) hush();
    },
    neverWhisper: ({ id, on }) => (people[id].neverWhisper = on),
    pocket: ({ on }) => (context.inPocket = on),
    report() {
      const [latest] = scene.meetings.namingsOf(Object.values(people));
      if (!latest) return;
      scene.session.dispute(latest.person);
      reported.add(latest.person.id);
    },
    reopen() {
      scene.open();
      shown = [];
    },
    away: () => scene.show([], 46, 2000),
  };

  for (const next of sequence) await actions[next.kind](next);
  await scene.show(scene.faces, 2);
  await scene.close();
  return faults;
}

it('no sound names somebody against the policy, and no face off screen gets a name', async () => {
  const tally = { spoken: 0, offScreen: 0 };
  const property = fc.asyncProperty(
    fc.array(steps, { minLength: 10, maxLength: 40, size: 'max' }),
    async (sequence) => {
      expect(await play(sequence, tally)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 200 });
  expect(tally.spoken).toBeGreaterThan(200);
  expect(tally.offScreen).toBeGreaterThan(200);
});
