import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { removePerson, updatePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { Database } from '$lib/platform/vault/database';
import { vault } from '$lib/platform/vault/vault.svelte';
import { ledger } from './ledger';
import { changeMode } from './mode';
import { send } from './relay';
import { recordingOf, storeVoice, VOICE } from './voices';

const { check, voice, translate, write } = JSON.parse(
  readFileSync('tests/fixtures/relay/requests-1.json', 'utf8'),
);
const AS_JSON = { 'Content-Type': 'application/json' };
const lineOf = (text) => ({ line: { text, style: 'short', edited: true } });
const entered = () => ledger().map(({ request }) => request);
let fetched;

useBrowserStorage();
afterEach(() => vi.restoreAllMocks());
beforeEach(async () => {
  navigator.onLine = true;
  fetched = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async () => Response.json({ text: 'Sam' }));
  await vault.create();
  await vault.commit((edit) =>
    edit.put(PERSON, newPerson('sam', { ...blankDetails(), ...lineOf(voice.text) }), 'sam'),
  );
});

it('sends nothing while it is off', async () => {
  for (const request of [check, voice, translate, write]) {
    expect(await send(request, 'sam')).toEqual({ problem: 'withdrawn' });
  }
  expect([fetched.mock.calls, ledger()]).toEqual([[], []]);
});

it.each([
  ['a note without the cloud writer', write, 'sam', 'withdrawn'],
  ['a line of somebody removed', translate, 'gone', 'withdrawn'],
  ['130 Hindi letters', { ...voice, text: 'क'.repeat(130) }, 'sam', 'too-long'],
  ['anything that the sheet does not list', { ...voice, face: [0.1] }, 'sam', 'invalid'],
])('does not send %s', async (_, request, about, problem) => {
  await changeMode({ on: true });
  expect(await send(request, about)).toEqual({ problem });
  expect([fetched.mock.calls, ledger()]).toEqual([[], []]);
});

it('stores the entry before it sends, and sends nothing if it cannot', async () => {
  await changeMode({ on: true });
  let atSending;
  fetched.mockImplementation(async () => {
    atSending = entered();
    return Response.json({ text: 'सैम' });
  });
  expect(await send(translate, 'sam')).toEqual({ reply: { text: 'सैम' } });
  expect(atSending).toEqual([JSON.parse(fetched.mock.calls[0][1].body)]);

  vi.spyOn(Database.prototype, 'write').mockRejectedValue(new Error('full'));
  await expect(send(translate, 'sam')).rejects.toThrow('full');
  expect(fetched).toHaveBeenCalledOnce();
});

it.each([
  ['no-relay', async () => new Response('<h1>Home</h1>')],
  ['no-relay', async () => Response.json({ message: 'Not found' }, { status: 404 })],
  ['no-relay', async () => new Response('Unsupported method', { status: 501 })],
  ['relay-down', async () => new Response('<h1>Error</h1>', { status: 500 })],
  ['relay-down', async () => Response.json({ message: 'Bad gateway' }, { status: 502 })],
  ['relay-down', async () => new Response('', { status: 503, headers: AS_JSON })],
  ['busy', async () => new Response('<h1>Slow down</h1>', { status: 429 })],
  ['busy', async () => Response.json({ message: 'Slow down' }, { status: 429 })],
  ['used-up', async () => Response.json({ problem: 'used-up' }, { status: 429 })],
  ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
])('reports %s', async (problem, answer) => {
  await changeMode({ on: true });
  fetched.mockImplementation(answer);
  expect(await send(voice, 'sam')).toEqual({ problem });
});

it('plays a voice for its own line alone, and forgets it with the person and their entries', async () => {
  const recorded = { type: 'audio/wav', audio: btoa('sound'), text: voice.text };

  await changeMode({ on: true });
  await send(check);
  await send(voice, 'sam');
  await storeVoice('sam', recorded);
  expect(await (await recordingOf(voice.text)).text()).toBe('sound');
  expect(entered()).toEqual([voice, check]);

  await updatePerson('sam', lineOf('Samir, your dentist.'));
  expect(await recordingOf('Samir, your dentist.')).toBeNull();

  await removePerson('sam');
  await storeVoice('sam', recorded);
  expect([entered(), vault.records.ids(VOICE)]).toEqual([[undefined, check], []]);
});
