import { describe, expect, it, vi } from 'vitest';
import { readOut } from '$lib/platform/device/sound/read-out';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { say } from '$lib/platform/device/sound/speech';
import { axis, reading, resembling, seen } from '../../../../tests/support/readings';
import { stage } from '../../../../tests/support/whisper-stage';

const LINE = 'Sam, your neighbour.';
const TWO_SHORT = [90, 110, 90];
const [SAM, BEA, NOBODY] = ['sam', 'bea', 'nobody'].map((who) => ({ who }));
const MAYBE_SAM = { who: resembling(1, 0.6) };
const SAMS_LINE = { text: LINE, about: ['sam'] };
const BLURRED = { sharpness: 0.1 };

/** Sam is named, and his line has begun. */
async function midLine(...options) {
  const scene = stage(...options);
  await scene.show([SAM], 1.4);
  return scene;
}

async function afterLine(...options) {
  const scene = stage(...options);
  await scene.show([SAM], 4);
  return scene;
}

describe('a line comes once a meeting', () => {
  it('and again only after 45 s out of view', async () => {
    const { show, heard } = await afterLine();
    await show([], 40);
    await show([SAM], 4);
    expect(heard()).toEqual([LINE]);
    await show([], 46);
    await show([SAM], 4);
    expect(heard()).toEqual([LINE, LINE]);
  });

  it('or after the time that the user has set', async () => {
    const { show, heard } = await afterLine({}, { repeatSeconds: 15 });
    await show([], 16);
    await show([SAM], 4);
    expect(heard()).toEqual([LINE, LINE]);
  });

  it('even if Whisper mode is left and opened again', async () => {
    const { open, show, begun } = await afterLine();
    open();
    await show([SAM], 4);
    expect(begun()).toEqual([LINE]);
  });

  it("but a phone's sleep, which stops its steady clock, counts as time away", async () => {
    const { show, heard } = await afterLine();
    await show([], 1);
    vi.setSystemTime(Date.now() + 3_600_000);
    await show([SAM], 4);
    expect(heard()).toEqual([LINE, LINE]);
  });

  it("and isn't used up while paused", async () => {
    const { show, heard, context } = await afterLine({ paused: true });
    context.paused = false;
    await show([SAM], 2);
    expect(heard()).toEqual([LINE]);
  });
});

describe('a line arrives whole', () => {
  it.each([
    ['the face wavers', [MAYBE_SAM]],
    ['the face leaves', []],
    ['a blur leaves too little to match', [{ who: resembling(1, 0.45), ...BLURRED }]],
  ])('when %s, and its caption stays', async (_, faces) => {
    const { show, begun, heard, session } = await midLine();
    await show(faces, 1);
    expect(session.caption.text).toBe(LINE);
    await show([SAM], 3);
    expect([begun(), heard()]).toEqual([[LINE], [LINE]]);
  });

  it.each([
    ['an unknown face takes the spot', [NOBODY]],
    ['an unknown face appears elsewhere as he leaves', [{ ...NOBODY, place: 'right' }]],
    ['a blur could be anybody', [{ ...NOBODY, ...BLURRED }]],
  ])('later, if it was cut because %s', async (_, faces) => {
    const { show, phone, heard, session } = await midLine();
    await show(faces, 0.1);
    expect([phone.playing, session.caption.text]).toEqual([undefined, 'No match']);
    await show(faces, 1);
    await show([SAM], 6);
    expect(heard()).toEqual([LINE]);
  });

  it('but not over a face that only resembles them', async () => {
    const lean = (sign) => ({
      who: resembling(1, 0.72).map((value, i) => (i === 1 ? value : sign * value)),
    });
    const { show, phone } = stage();
    await show([lean(1)], 1.4);
    await show([lean(-1)], 0.1);
    expect(phone.lines).toEqual([{ text: LINE, whole: false }]);
    expect(phone.playing).toBeUndefined();
  });

  it.each([
    ['is still in view', [SAM]],
    ['has just left the view', []],
  ])('with a late Yes to the earbud check, if he %s', async (_, faces) => {
    const { show, heard, context, phone } = await afterLine({ earbudChecked: false });
    expect([heard(), phone.buzzes]).toEqual([[], [TWO_SHORT]]);
    await show(faces, 5);
    context.earbudChecked = true;
    await show(faces, 5);
    expect([heard(), phone.buzzes]).toEqual([[LINE], [TWO_SHORT]]);
  });

  it.each([
    ['over another face', [NOBODY], 5],
    ['once the meeting is over', [], 50],
  ])('but a late Yes brings nothing %s', async (_, faces, seconds) => {
    const { show, begun, context } = await afterLine({ earbudChecked: false });
    await show(faces, seconds);
    context.earbudChecked = true;
    await show(faces, 5);
    expect(begun()).toEqual([]);
  });

  it.each([
    ['while he looks away', ({ show }) => show([], 0.7)],
    ['once he has gone', ({ show }) => show([], 10)],
  ])('nor after a stranger took his place, %s', async (_, moveOn) => {
    const scene = await afterLine({ earbudChecked: false });
    await scene.show([NOBODY], 2);
    scene.context.earbudChecked = true;
    await scene.show([NOBODY], 1);
    await moveOn(scene);
    await scene.show([NOBODY], 2);
    expect(scene.begun()).toEqual([]);
  });

  it('as a buzz, if the earbud goes in the middle of it', async () => {
    const { show, heard, context, phone } = await midLine();
    context.earbudChecked = false;
    hush();
    await show([SAM], 3);
    expect([heard(), phone.buzzes]).toEqual([[], [TWO_SHORT]]);
  });
});

describe('"Say that again"', () => {
  it.each([[[SAM]], [[]]])('repeats the line, with him or nobody in view', async (faces) => {
    const { show, heard, session } = await afterLine();
    await show(faces, 5);
    session.sayAgain();
    await show(faces, 2);
    expect(heard()).toEqual([LINE, LINE]);
  });

  it.each([
    ['quiet', ({ context }) => (context.quiet = true)],
    ['no-earbud', ({ context }) => (context.earbudChecked = false)],
    ['paused', ({ context }) => (context.paused = true)],
    ['not-voice', ({ context }) => (context.output = 'buzz')],
    ['never-whisper', ({ people }) => (people.sam.neverWhisper = true)],
    ['another-face', ({ show }) => show([NOBODY], 0.1)],
    ['disputed', ({ session, people }) => session.dispute(people.sam)],
    ['no-voice', ({ phone }) => (phone.voices = [{ lang: 'fr-FR' }])],
  ])('speaks no name, and says why: %s', async (why, change) => {
    const scene = await afterLine();
    await change(scene);
    scene.session.sayAgain();
    await scene.show(scene.faces, 3);
    expect([scene.begun(), scene.session.unheard]).toEqual([[LINE], why]);
  });
});

describe('once another face has come, "Say that again"', () => {
  it('stays silent when that face is out of frame, also after Whisper mode is reopened', async () => {
    const scene = await afterLine();
    await scene.show([NOBODY], 1);
    for (const step of [() => {}, scene.open]) {
      step();
      await scene.show([], 1);
      scene.session.sayAgain();
      await scene.show([], 2);
      expect(scene.session).toMatchObject({ canRepeat: false, unheard: 'another-face-since' });
    }
    expect(scene.begun()).toEqual([LINE]);
  });

  it('works again when he is back, and its refusal goes with its cause', async () => {
    const { show, heard, session } = await afterLine();
    await show([NOBODY], 1);
    session.sayAgain();
    expect(session.unheard).toBe('another-face');
    await show([], 0.1);
    expect(session.unheard).toBeUndefined();
    await show([SAM], 2);
    session.sayAgain();
    await show([SAM], 2);
    expect(heard()).toEqual([LINE, LINE]);
  });
});

describe('a list of people, read aloud behind a dialog', () => {
  const LIST = [
    { text: 'Bea', about: ['bea'] },
    { text: 'You said this was wrong', about: ['bea'] },
    { text: 'Sam', about: ['sam'] },
    { text: 'Close', about: [] },
  ];
  const NOT_NOW = 'Not spoken: another face is in view.';

  async function read(scene, faces) {
    void readOut(LIST, new AbortController().signal, () => {});
    await scene.show(faces, 8);
    return scene.heard().slice(1);
  }

  it.each([
    ['nobody', [], ['Bea', 'You said this was wrong', 'Sam', 'Close']],
    ['Sam', [SAM], [NOT_NOW, 'Sam', 'Close']],
    ['a stranger', [NOBODY], [NOT_NOW, 'Close']],
  ])('with %s in view gives each person whole, or says why not', async (_, faces, words) => {
    const scene = await afterLine();
    scene.isCovered = true;
    await scene.show(faces, 6);
    expect(await read(scene, faces)).toEqual(words);
  });

  it('names nobody while a stranger has only looked away', async () => {
    const scene = await afterLine();
    scene.isCovered = true;
    await scene.show([NOBODY], 1);
    await scene.show([], 0.7);
    expect(await read(scene, [])).toEqual([NOT_NOW, 'Close']);
  });
});

describe('in Braille mode', () => {
  /** Gives a scene, and every announcement that is made from now on. */
  function withBraille() {
    const scene = stage({ braille: true, earbudChecked: false });
    const all = new Set();
    scene.onread = () => all.add(scene.session.liveText.current);
    return { ...scene, lines: () => [...all].map(({ text }) => text).filter(Boolean) };
  }

  it('the line is announced at each meeting, and only once in each', async () => {
    const { show, lines } = withBraille();
    for (const awaySeconds of [5, 46, 0]) {
      await show([SAM], 3);
      await show([], awaySeconds);
    }
    expect(lines()).toEqual([LINE, LINE]);
  });

  it('"Say that again" announces it again, and asks for no earbud check', async () => {
    const { show, lines, session, begun } = withBraille();
    await show([SAM], 3);
    session.sayAgain();
    await show([SAM], 1);
    expect([lines(), session.unheard, begun()]).toEqual([[LINE, LINE], undefined, []]);
  });

  it('"Could be" is name first, and stays until another face comes', async () => {
    const { show, session, people } = withBraille();
    people.sam.cues.clothes = 'green parka';
    await show([MAYBE_SAM], 1);
    await show([], 20);
    expect(session.liveText.current.text).toBe('Sam? Could be. green parka');
    await show([BEA], 0.4);
    expect(session.liveText.current.text).toBe('');
  });
});

describe('speech that any other screen asks for', () => {
  it('is withheld by whom it is about, whatever its words', async () => {
    const { show, people } = await afterLine();
    people.sam.neverWhisper = true;
    const outcomes = [
      { text: 'Where you met: the lift', about: ['sam'] },
      { text: 'Bea', about: ['bea'] },
      { text: 'It does not say whom it is about' },
      { text: 'Sam is short for sample', about: [] },
    ].map((utterance) => say(utterance));
    await show([SAM], 3);
    expect(await Promise.all(outcomes)).toEqual(['withheld', 'withheld', 'withheld', 'spoken']);
  });

  it('is cut when another face takes the spot', async () => {
    const { show } = await afterLine();
    const outcome = say(SAMS_LINE);
    await show([SAM], 0.5);
    await show([NOBODY], 0.1);
    expect(await outcome).toBe('cut');
  });

  it('is free again once the session has ended', async () => {
    const { close, begun } = stage({ quiet: true });
    await close();
    void say(SAMS_LINE);
    await vi.advanceTimersByTimeAsync(2000);
    expect(begun()).toEqual([LINE]);
  });

  it('may hold the name of somebody who only stands in the line', async () => {
    const { show, people, heard } = stage();
    people.sam.line.text = "Sam, Bea's brother.";
    await show([SAM], 4);
    expect(heard()).toEqual(["Sam, Bea's brother."]);
  });

  it('or only in the cue of a "Could be"', async () => {
    const { show, people, heard, session } = stage();
    people.sam.cues.clothes = 'same coat as Bea';
    await show([MAYBE_SAM], 1);
    session.readDoubt();
    await show([MAYBE_SAM], 2);
    expect(heard()).toEqual(['Could be Sam? Check: same coat as Bea']);
  });
});

it('after "That wasn\'t Sam" he is Maybe at most, until the next meeting', async () => {
  const { show, session, people, heard } = await midLine();
  session.dispute(people.sam);
  await show([SAM], 5);
  expect([heard(), session.caption.text]).toEqual([[], 'Could be Sam?']);
  await show([], 50);
  await show([SAM], 4);
  expect(heard()).toEqual([LINE]);
});

describe('"Wrong person?" is about', () => {
  const STRANGER = { who: resembling(1, 0.7) };
  const guess = ({ latestGuess }) =>
    latestGuess && [latestGuess.person.id, +latestGuess.face.photosScore.toFixed(2)];

  it('the "Could be" in view, and once that has gone, whoever was just named', async () => {
    const { show, session } = stage();
    await show([BEA], 4);
    await show([MAYBE_SAM], 1);
    expect(guess(session)).toEqual(['sam', 0.6]);
    await show([NOBODY], 1);
    expect(guess(session)).toEqual(['bea', 1]);
  });

  it('nobody, two minutes after the named face has left', async () => {
    const scene = await afterLine();
    await scene.show([], 110);
    scene.open();
    expect(guess(scene.session)).toEqual(['sam', 1]);
    await scene.show([], 15);
    expect(guess(scene.session)).toBeUndefined();
  });

  it('the face that was named, not a later one that only could be them', async () => {
    const { show, session } = stage();
    await show([STRANGER], 4);
    await show([{ who: resembling(1, 0.57, 101) }], 1);
    await show([], 5);
    expect(guess(session)).toEqual(['sam', 0.7]);
  });

  it('the stranger alone, who took the very spot where Sam stood', async () => {
    const { show, session } = await afterLine();
    await show([STRANGER], 4);
    expect(guess(session)).toEqual(['sam', 0.7]);
  });

  it('the best view of a face that has since blurred', async () => {
    const { show, session } = stage();
    await show([STRANGER], 8);
    await show([{ who: resembling(1, 0.6, 101), ...BLURRED }], 3);
    expect([session.caption.state, guess(session)]).toEqual(['maybe', ['sam', 0.7]]);
  });
});

describe('only what is shown is read', () => {
  const FACES = [NOBODY, { ...SAM, place: 'far left', width: 300 }];

  it('so a nearer face beyond the edge of the preview gets no name', async () => {
    const { show, begun, session } = stage();
    await show(FACES, 5);
    expect([begun(), session.caption.text, session.labels.length]).toEqual([[], 'No match', 1]);
  });

  it('but in a pocket the whole frame counts', async () => {
    const { show, heard } = stage({ inPocket: true });
    await show(FACES, 5);
    expect(heard()).toEqual([`On your left: ${LINE}`]);
  });
});

describe('with "Speak in groups" on', () => {
  const QUICKLY = 60;
  const group = () => stage({}, { speakInGroups: true });
  const near = { ...SAM, place: 'left', width: 140 };

  it("the talker's line says where she is, and stays the caption and the last name when she stops", async () => {
    const { show, begun, session, meetings, people } = group();
    const bea = { ...BEA, place: 'right', width: 80 };
    await show(
      [
        { ...near, width: 100 },
        { ...bea, talks: true },
      ],
      1.7,
      QUICKLY,
    );
    await show([{ ...near, width: 100, talks: true }, bea], 1.2, QUICKLY);
    expect(begun()).toEqual(['On your right: Bea, your dentist.']);
    expect(session.caption).toMatchObject({ lead: 'On your right:', text: 'Bea, your dentist.' });
    expect(meetings.namingsOf(Object.values(people))[0].person.name).toBe('Bea');
  });

  it('a near and silent face is named only while nobody else talks', async () => {
    const { show, begun } = group();
    const far = { ...NOBODY, place: 'right', width: 60 };
    await show([near, { ...far, talks: true }], 6, QUICKLY);
    expect(begun()).toEqual([]);
    await show([near, far], 4, QUICKLY);
    expect(begun()).toEqual([`On your left: ${LINE}`]);
  });

  it.each([
    [QUICKLY, false],
    [250, true],
  ])('with a sample every %i ms, "too slow" is %s', async (everyMs, isTooSlow) => {
    const { show, session } = group();
    await show([near, { ...BEA, place: 'right' }], 6, everyMs);
    expect(session.isTooSlowForGroups).toBe(isTooSlow);
  });
});

it.each([
  [{ light: 0.05 }, 'Too dark'],
  [{ width: 40 }, 'Too far'],
  [{ yaw: 50 }, 'Turned away'],
])('a face with %o gets the hint "%s"', async (quality, hint) => {
  const { session } = stage();
  session.see(reading(seen(axis(50), quality)), 1, { width: 1280, height: 720 });
  expect(session.caption.details).toEqual([expect.stringContaining(hint)]);
});

it('"Who was that?" holds the last five, each once', () => {
  const { meetings } = stage();
  const people = [...'abcdef'].map((id) => ({ id }));
  for (const id of 'abcdefc') meetings.noteNaming(id);
  expect(meetings.namingsOf(people).map(({ person }) => person.id)).toEqual([...'cfedb']);
});

it('buzzes when there is no voice', async () => {
  const { show, phone } = stage();
  phone.voices = [{ lang: 'fr-FR' }];
  await show([SAM], 5);
  expect(phone.buzzes).toEqual([TWO_SHORT]);
});

it("doesn't count somebody as told by a buzz that the phone refused", async () => {
  const { show, phone } = stage({ earbudChecked: false });
  phone.refusesBuzz = true;
  await show([SAM], 3);
  phone.refusesBuzz = false;
  await show([SAM], 3);
  expect(phone.buzzes).toEqual([TWO_SHORT]);
});

describe('in a pocket', () => {
  it('a doubt is signalled once it has lasted, and the line still comes when it lifts', async () => {
    const { show, phone, heard } = stage({ inPocket: true });
    await show([MAYBE_SAM], 1.8);
    expect(phone.buzzes).toEqual([]);
    await show([MAYBE_SAM], 2);
    await show([SAM], 3);
    await show([MAYBE_SAM], 3);
    expect([phone.buzzes, heard()]).toEqual([[[600]], [LINE]]);
  });

  it('one button gives the "Could be" in view, or the last line, or the reason for neither', async () => {
    const { show, heard, session } = await afterLine({ inPocket: true });
    const maybeBea = { who: axis(2).map((value, i) => 0.6 * value + 0.8 * axis(60)[i]) };
    for (const faces of [[], [maybeBea], []]) {
      await show(faces, 1);
      session.sayAgainOrReadDoubt();
      await show(faces, 2);
    }
    expect(heard()).toEqual([
      LINE,
      LINE,
      'Could be Bea?',
      'Not repeated: somebody else has come since.',
    ]);
  });
});
