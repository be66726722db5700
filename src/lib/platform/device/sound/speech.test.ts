import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readingAloud } from './reading-aloud.svelte';
import { hush } from './sound-queue';
import { say, speakable } from './speech';
import { configureVoice } from './voice-config';
import { BROWSERS_CHOICE, rateFor, voiceFor, voiceTrouble } from './voices';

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
  vi.stubGlobal('navigator', { language: 'en-GB', userAgent: '', userActivation: {} });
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
  say({ text: 'Sam.' });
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
    expect(await say({ text })).toBe('failed');
    expect(voiceTrouble(language)).toBe(trouble);
    voices[language] = engine.voices[index].voiceURI;
    say({ text });
    await vi.advanceTimersByTimeAsync(200);
    expect(utterances()).toMatchObject([{ text, voice: engine.voices[index] }]);
  },
);

it('waits for voices that are listed late', async () => {
  engine.voices = [];
  say({ text: 'Sam.' });
  await vi.advanceTimersByTimeAsync(300);
  engine.voices = [voice('en-GB')];
  engine.onvoiceschanged();
  await vi.advanceTimersByTimeAsync(0);
  expect(utterances()).toMatchObject([{ voice: engine.voices[0] }]);
});

it('lets a browser that lists no voices choose one only once that is accepted', async () => {
  engine.voices = [];
  const refused = say({ text: 'Sam.' });
  await vi.advanceTimersByTimeAsync(2000);
  expect([await refused, voiceTrouble('en'), utterances()]).toEqual(['failed', 'unlisted', []]);

  voices.en = BROWSERS_CHOICE;
  say({ text: 'Sam.' });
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
  const outcomes = [say({ text: 'One' }, first.signal), say({ text: 'Two' }, second.signal)];
  say({ text: 'Three' });
  await vi.advanceTimersByTimeAsync(0);
  second.abort();
  first.abort();
  await vi.advanceTimersByTimeAsync(100);
  expect(utterances()).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(500);
  expect(await Promise.all(outcomes)).toEqual(['cut', 'dropped']);
  expect(utterances().map(({ text }) => text)).toEqual(['One', 'Three']);
});

it.each([
  ['interrupted', 'cut'],
  ['synthesis-failed', 'failed'],
])('takes a line that ends in "%s" as %s', async (error, outcome) => {
  engine.speak = (utterance) => utterance.onerror({ error });
  expect(await say({ text: 'Sam.' })).toBe(outcome);
});

it('moves on from a line that never ends', async () => {
  const stuck = say({ text: 'One' });
  say({ text: 'Two' });
  await vi.advanceTimersByTimeAsync(5000);
  expect(await stuck).toBe('failed');
  expect(utterances()).toHaveLength(2);
});

it.each([
  ['Mina 🌸🌸, your niece 👩🏽‍⚕️.', 'Mina, your niece.'],
  ['He is not going to ____ in May', 'He is not going to, in May'],
  ["… 's shop", "'s shop"],
  ['ક્ષમા, आपकी 2 बहनें।', 'ક્ષમા, आपकी 2 बहनें।'],
])('reads "%s" as "%s"', (written, spoken) => {
  expect(speakable(written)).toBe(spoken);
});

describe('Safari', () => {
  const apple = (name, lang) => ({
    lang,
    localService: true,
    default: true,
    voiceURI: `com.apple.${name}`,
  });

  beforeEach(() => {
    engine.voices = [
      apple('voice.compact.en-AU.Karen', 'en-AU'),
      apple('eloquence.en-GB.Grandpa', 'en-GB'),
      apple('speech.synthesis.voice.Bells', 'en-GB'),
      apple('voice.compact.en-GB.Daniel', 'en-GB'),
    ];
  });

  it("marks every voice as the default, so Halo goes by the user's region, and takes no novelty", () => {
    expect(voiceFor('en').voiceURI).toContain('Daniel');
    navigator.language = 'en-AU';
    expect(voiceFor('en').voiceURI).toContain('Karen');
  });

  it('reaches its very fastest at a rate of 2, so the part of a speed above 1 is shrunk', () => {
    const shareOfFastest = (rate) => (rate < 1 ? rate / 2 : 0.5 + (rate - 1) / 2);
    const shares = [0.7, 1, 1.6].map((speed) => shareOfFastest(rateFor(voiceFor('en'), speed)));
    expect(shares).toEqual([0.35, 0.5, expect.closeTo(0.6)]);
    expect(rateFor(voice('en-GB'), 1.6)).toBe(1.6);
  });

  it('drops speech until a call is made inside a tap, and lists its voices late', async () => {
    const [listed, heard] = [engine.voices, []];
    let isUnlocked = false;
    engine.voices = [];
    engine.speak = ({ text }) => {
      isUnlocked ||= navigator.userActivation.isActive;
      if (isUnlocked && text) heard.push(text);
    };
    navigator.userActivation.isActive = true;
    void readingAloud.start('page', ['Hello']);
    navigator.userActivation.isActive = false;

    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(300);
    engine.voices = listed;
    engine.onvoiceschanged();
    await vi.advanceTimersByTimeAsync(0);
    expect(heard).toEqual(['Hello']);
  });
});
