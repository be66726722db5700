import { beforeEach, expect, it, vi } from 'vitest';
import { standInAndroidSound } from '../../../../../tests/support/android-sound';
import { playerFor } from './players';
import { playRecording } from './recordings';

const node = { gain: {}, connect: () => node };
const context = { resume() {}, createMediaElementSource: () => node };
const play = () => playRecording(new Blob(), new AbortController().signal);

beforeEach(() => {
  context.state = 'running';
  vi.stubGlobal('navigator', { userAgent: 'Android' });
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  vi.stubGlobal('GainNode', function () {
    return node;
  });
  standInAndroidSound(navigator);
});

it('a recording counts as spoken only if Web Audio let it be heard', async () => {
  expect(await play()).toBe('spoken');
  context.state = 'suspended';
  expect(await play()).toBeNull();
});

it('a recording that the phone pauses was cut, and so is due again', async () => {
  const outcome = play();
  playerFor('recordings').pause();
  expect(await outcome).toBe('cut');
});
