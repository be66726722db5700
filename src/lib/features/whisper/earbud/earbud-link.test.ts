import { expect, it } from 'vitest';
import { stage } from '../../../../../tests/support/whisper-stage';

const LINE = 'Sam, your neighbour.';
const TEST = 'This is Halo. Only you should hear this.';
const TEST_BY_BUTTON = `${TEST} If it is in your earbud, press the button again.`;
const TWO_LONG = [400, 150, 400];
const SAM = [{ who: 'sam' }];

/** Whisper mode on Android, with the check answered on the screen and nothing said since. */
async function checked() {
  const scene = stage({ hasLink: true });
  scene.link.send('test');
  await scene.show([], 2);
  scene.link.send('yes');
  scene.phone.lines.length = 0;
  return scene;
}

it.each(['Android', 'iPhone'])('on %s, a Yes from before the loop does not count', async (kind) => {
  const { show, begun, open } = await checked();
  navigator.userAgent = kind;
  open();
  await show(SAM, 4);
  expect(begun()).toEqual([]);
});

it.each(['earbudDies', 'press', 'callStarts', 'musicStarts'])(
  '%s cuts the line, gives a sign, and no name follows',
  async (event) => {
    const { show, phone } = await checked();
    await show(SAM, 1.4);
    phone[event]();
    await show(SAM, 4);
    expect(phone.lines).toEqual([{ text: LINE, whole: false }]);
    expect(phone.buzzes[0]).toEqual(TWO_LONG);
  },
);

it('Play on the notification, after the earbud has died, gives only the test', async () => {
  const { show, phone, begun } = await checked();
  phone.earbudDies();
  await show(SAM, 2);
  phone.press();
  await show(SAM, 20);
  expect(begun()).toEqual([TEST_BY_BUTTON]);
});

it('a second press answers the test with the phone put away, and a double press repeats', async () => {
  const { show, phone, heard } = await checked();
  for (const button of ['press', 'press', 'press', 'doublePress']) {
    phone[button]();
    await show(SAM, 4);
  }
  expect(heard()).toEqual([TEST_BY_BUTTON, 'Names are on.', LINE, LINE]);
});

it.each([
  ['before the test has ended', 0.5],
  ['long after it', 15],
])('a press %s is no Yes', async (_, seconds) => {
  const { show, phone, begun } = await checked();
  phone.earbudDies();
  phone.press();
  await show(SAM, seconds);
  phone.press();
  await show(SAM, 4);
  expect(begun()).not.toContain(LINE);
});

it('an earbud that dies between the test and the Yes voids the test', async () => {
  const { show, phone, link, begun } = stage({ hasLink: true });
  link.send('test');
  await show([], 2);
  phone.earbudDies();
  link.send('yes');
  await show(SAM, 4);
  expect(begun()).toEqual([TEST]);
});

it.each([
  ['a call', 3],
  ['an interruption that is over before the page hears of it', 0],
])('after %s the loop stays paused, so that the next press starts the test', async (_, seconds) => {
  const { show, phone, begun } = await checked();
  phone.callStarts();
  if (seconds) await show([], seconds);
  phone.callEnds();
  await show(SAM, 3);
  expect([begun(), phone.isLooping()]).toEqual([[], false]);
  phone.press();
  await show(SAM, 3);
  expect(begun()).toEqual([TEST_BY_BUTTON]);
});
