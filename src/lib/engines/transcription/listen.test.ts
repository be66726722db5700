import { beforeEach, expect, it, vi } from 'vitest';
import { SPOKEN } from '../../../../tests/support/sounds';
import { capture } from './capture';
import { listen, MAX_RECORDING_SECONDS } from './listen';
import { openSpeechWorker } from './open-speech-worker';
import { SAMPLE_RATE } from './sound';

vi.mock('./capture', () => ({ capture: vi.fn() }));
vi.mock('./open-speech-worker', () => ({ openSpeechWorker: vi.fn() }));
vi.mock('./model-download', () => ({ speechModelsUrl: () => '' }));

let events;
beforeEach(() => {
  events = [];
  vi.resetAllMocks();
});

const microphone = { getTracks: () => [{ stop: () => events.push('microphone closed') }] };

async function start(transcribe) {
  vi.mocked(capture).mockResolvedValueOnce(() => undefined);
  const listening = await listen({
    microphone,
    transcribe,
    onSegment: () => events.push('segment'),
    onEnd: (why) => events.push(why),
  });
  const [, hear, lose] = vi.mocked(capture).mock.lastCall;
  return { ...listening, hear, lose };
}
const expectEnding = (why) =>
  vi.waitFor(() => expect(events).toEqual(['microphone closed', 'segment', why]), 20_000);

it('stopping closes the microphone first, gives what is left, and ends once', async () => {
  const { hear, stop } = await start(false);
  hear(SPOKEN);
  await Promise.all([stop(), stop()]);
  expect(events).toEqual(['microphone closed', 'segment', 'stopped']);
  expect(openSpeechWorker).not.toHaveBeenCalled();
});

it('a lost microphone keeps what was being said', async () => {
  const { hear, lose } = await start(false);
  hear(SPOKEN);
  lose();
  await expectEnding('lost');
});

it('goes on recording when the worker dies, and says so at the end', async () => {
  const worker = { detectVoice: () => Promise.reject(new Error('dead')), close: vi.fn() };
  vi.mocked(openSpeechWorker).mockReturnValue(worker);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { hear, stop } = await start(true);
  hear(SPOKEN);
  await vi.waitFor(() => expect(console.error).toHaveBeenCalled());
  expect(events).not.toContain('microphone closed');
  await stop();
  await expectEnding('failed');
  expect(worker.close).toHaveBeenCalled();
});

it('it ends by itself at two hours', async () => {
  const detectVoice = async (sound) => (sound === SPOKEN ? Array(50).fill(1) : []);
  vi.mocked(openSpeechWorker).mockReturnValue({
    detectVoice,
    transcribe: async () => [],
    close: vi.fn(),
  });
  const { hear } = await start(true);
  const seconds = 2;
  const quiet = new Float32Array(seconds * SAMPLE_RATE);
  for (let time = seconds; time < MAX_RECORDING_SECONDS; time += seconds) hear(quiet);
  expect(events).toEqual([]);
  hear(SPOKEN);
  await expectEnding('limit');
});

it('the microphone is closed when sound can’t be captured', async () => {
  vi.mocked(capture).mockRejectedValue(new Error('no Web Audio'));
  await expect(listen({ microphone, transcribe: false })).rejects.toThrow('no Web Audio');
  expect(events).toEqual(['microphone closed']);
});
