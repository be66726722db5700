import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { canDictate, dictatesOnPhone, listen } from './dictation';

let microphone;
let listener;
function Recognition() {
  return microphone;
}

beforeEach(() => {
  vi.useFakeTimers();
  microphone = { start: vi.fn(), abort: vi.fn() };
  listener = { onstart: vi.fn(), onwords: vi.fn(), onend: vi.fn() };
  vi.stubGlobal('webkitSpeechRecognition', Recognition);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('is not offered where the browser lacks it', () => {
  expect(canDictate()).toBe(true);
  vi.unstubAllGlobals();
  expect(canDictate()).toBe(false);
});

it('is on the phone only when the language is there already', async () => {
  expect(await dictatesOnPhone('hi-IN')).toBe(false);
  for (const answer of ['unavailable', 'downloadable', 'available']) {
    vi.stubGlobal('SpeechRecognition', { available: async () => answer });
    expect(await dictatesOnPhone('hi-IN')).toBe(answer === 'available');
  }
});

it('gives up when it never starts', () => {
  listen('gu-IN', true, listener);
  expect(microphone).toMatchObject({ lang: 'gu-IN', processLocally: true });
  vi.runAllTimers();
  expect(microphone.abort).toHaveBeenCalled();
  expect(listener.onend.mock.calls).toEqual([['no-start']]);
});

it.each([
  ['', 'silence'],
  ['Sam', undefined],
])('after hearing "%s", a silence ends it with %s', (transcript, failure) => {
  listen('en-GB', false, listener);
  microphone.onstart();
  microphone.onresult({ results: [[{ transcript }]] });
  vi.runAllTimers();
  expect(listener.onend.mock.calls).toEqual([[failure]]);
});

it.each([
  ['not-allowed', 'blocked'],
  ['audio-capture', 'no-microphone'],
  ['network', 'offline'],
  ['language-not-supported', 'language'],
  ['something-new', 'other'],
])('reports %s as %s, once', (error, failure) => {
  listen('en-GB', false, listener);
  microphone.onerror({ error });
  microphone.onend();
  expect(listener.onend.mock.calls).toEqual([[failure]]);
});
