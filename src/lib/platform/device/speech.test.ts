import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { hush } from './sound-queue';
import { say } from './speech';
import { configureVoice } from './voice-config';
import { BROWSERS_CHOICE, voiceTrouble } from './voices';

const voice = (lang, localService = true) => ({
  lang,
  localService,
  voiceURI: `${lang} ${localService}`,
});
let engine, voices;

beforeEach(() => {
  vi.useFakeTimers();
  engine = {
    voices: [voice('en_us'), voice('hi-IN', false)],
    speak: vi.fn(),
    cancel: vi.fn(),
    addEventListener: (_, listener) => (engine.onvoiceschanged = listener),
    getVoices: () => engine.voices,
  };
  vi.stubGlobal('speechSynthesis', engine);
  vi.stubGlobal('navigator', { language: 'en-GB' });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  voices = {};
  configureVoice({
    settings: { voices, volume: 0.5, speed: 1.2 },
    findRecording: async () => null,
  });
});
afterEach(async () => {
  hush();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
});

const utterances = () => engine.speak.mock.calls.map(([utterance]) => utterance);

it("uses a voice on this phone, with the user's volume and speed", async () => {
  say('Sam.');
  await vi.advanceTimersByTimeAsync(0);
  expect(utterances()).toMatchObject([
    { text: 'Sam.', lang: 'en-us', voice: engine.voices[0], volume: 0.5, rate: 1.2 },
  ]);
});

it.each([
  ['राज।', 'hi', 'online-only', 1],
  ['રાજ.', 'gu', 'none', 0],
])(
  'says %s with an online or foreign voice only once it is accepted',
  async (text, language, trouble, index) => {
    expect(await say(text)).toBe('failed');
    expect(voiceTrouble(language)).toBe(trouble);
    voices[language] = engine.voices[index].voiceURI;
    say(text);
    await vi.advanceTimersByTimeAsync(200);
    expect(utterances()).toMatchObject([{ text, voice: engine.voices[index] }]);
  },
);

it('waits for voices that are listed late', async () => {
  engine.voices = [];
  say('Sam.');
  await vi.advanceTimersByTimeAsync(300);
  engine.voices = [voice('en-GB')];
  engine.onvoiceschanged();
  await vi.advanceTimersByTimeAsync(0);
  expect(utterances()).toMatchObject([{ voice: engine.voices[0] }]);
});

it('lets a browser that lists no voices choose one only once that is accepted', async () => {
  engine.voices = [];
  const refused = say('Sam.');
  await vi.advanceTimersByTimeAsync(2000);
  expect([await refused, voiceTrouble('en'), utterances()]).toEqual(['failed', 'unlisted', []]);

  voices.en = BROWSERS_CHOICE;
  say('Sam.');
  await vi.advanceTimersByTimeAsync(2000);
  expect(utterances()).toMatchObject([{ text: 'Sam.', lang: 'en-GB' }]);
  expect(voiceTrouble('en')).toBeNull();
});

it('tells when the chosen voice has gone', () => {
  voices.en = 'uninstalled';
  expect(voiceTrouble('en')).toBe('chosen-gone');
});

it('leaves a gap after a cancel, and drops what was taken back while waiting', async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const outcomes = [say('One', first.signal), say('Two', second.signal)];
  say('Three');
  await vi.advanceTimersByTimeAsync(0);
  second.abort();
  first.abort();
  await vi.advanceTimersByTimeAsync(100);
  expect(utterances()).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(500);
  expect(await Promise.all(outcomes)).toEqual(['cut', 'dropped']);
  expect(utterances().map(({ text }) => text)).toEqual(['One', 'Three']);
});

it('moves on from a line that never ends', async () => {
  const stuck = say('One');
  say('Two');
  await vi.advanceTimersByTimeAsync(5000);
  expect(await stuck).toBe('failed');
  expect(utterances()).toHaveLength(2);
});
