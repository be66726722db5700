import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { sizeOf } from '../../src/lib/platform/relay/protocol';
import { FAILURES, listen, mockProvider, PROVIDER_KEY } from '../../tests/support/mock-provider';
import { openRelay } from './relay';

const { check, voice, translate, write } = JSON.parse(
  readFileSync('tests/fixtures/relay/requests-1.json', 'utf8'),
);
const refused = (status, problem) => ({ status, problem });
let provider, folder, usageFile, log;

beforeEach(async () => {
  provider = await mockProvider();
  folder = mkdtempSync(join(tmpdir(), 'halo-relay-'));
  usageFile = join(folder, 'usage.json');
  log = [];
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  provider.close();
  rmSync(folder, { recursive: true });
  // Whatever happened, the log holds neither content nor the key.
  expect(log.join()).not.toMatch(new RegExp(`Sam|neighbour|next door|${PROVIDER_KEY}`));
});

/** Starts a relay, and gives the function that posts to it. */
async function start(settings = {}) {
  const environment = { ...provider.environment, RELAY_USAGE_FILE: usageFile, ...settings };
  const { origin, close } = await listen(
    createServer(openRelay(environment, (line) => log.push(line)).serve),
  );
  onTestFinished(close);
  return async (body, headers = {}) => {
    const response = await fetch(origin, {
      method: 'POST',
      headers: { Origin: origin, 'Content-Type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

describe('with a provider', () => {
  it('names it, and voices, translates and writes through it', async () => {
    const post = await start();
    provider.line = ' सैम, आपके पड़ोसी।\n';
    expect(await post(check)).toEqual({ status: 200, provider: '127.0.0.1' });
    expect(await post(voice)).toEqual({
      status: 200,
      type: 'audio/mpeg',
      audio: provider.audio.toString('base64'),
    });
    expect(await post(translate)).toEqual({ status: 200, text: 'सैम, आपके पड़ोसी।' });
    await post(write);

    const [voiced, translated, written] = provider.calls.map(({ body }) => body);
    expect(voiced).toMatchObject({ input: voice.text, response_format: 'mp3' });
    expect(translated.messages).toEqual([
      { role: 'system', content: expect.stringContaining('Hindi') },
      { role: 'user', content: translate.text },
    ]);
    expect(written.messages[1].content).toBe('Name: Sam\nNote: lives next door');
    expect(log).toHaveLength(4);
  });

  it.each([
    ['badRequest', 502, 'failed'],
    ['wrongKey', 502, 'failed'],
    ['region', 502, 'failed'],
    ['noModel', 502, 'failed'],
    ['server', 502, 'failed'],
    ['rate', 429, 'busy'],
    ['overloaded', 429, 'busy'],
    ['quota', 429, 'used-up'],
  ])('reports its %s error as %i %s', async (name, status, problem) => {
    provider.failure = FAILURES[name];
    const post = await start();
    expect(await post(voice)).toEqual(refused(status, problem));
    expect(await post(write)).toEqual(refused(status, problem));
    expect(log[0]).toContain(`answered ${FAILURES[name].status}`);
  });

  it.each(['noModel', 'retiredModel'])('advises checking the model after %s', async (name) => {
    provider.failure = FAILURES[name];
    expect(await (await start())(write)).toEqual(refused(502, 'failed'));
    expect(log[0]).toContain('check the model name');
  });

  it.each([
    ['a line that was cut short', { finish: 'length' }, write],
    ['a declined line', { line: null }, translate],
    ['empty audio', { audio: Buffer.alloc(0) }, voice],
    ['endless audio', { audio: Buffer.alloc(2_000_000) }, voice],
  ])('passes on no %s', async (_, answer, request) => {
    Object.assign(provider, answer);
    expect(await (await start())(request)).toEqual(refused(502, 'failed'));
  });

  it('gives up on one that never answers', async () => {
    provider.hang = true;
    const post = await start({ RELAY_TIMEOUT_MS: '50' });
    expect(await post(voice)).toEqual(refused(504, 'timed-out'));
  });
});

describe('with no provider', () => {
  const alone = { RELAY_PROVIDER_URL: '', RELAY_PROVIDER_KEY: '' };
  const noEspeak = Boolean(spawnSync('espeak-ng', ['--version']).error) && !process.env.CI;

  it.for([
    ['en', 'Sam, your neighbour.'],
    ['hi', 'सैम, आपके पड़ोसी।'],
    ['gu', 'સૅમ, તમારા પાડોશી.'],
    ['en', '--version "Sam" $HOME'],
  ])('espeak-ng speaks %s: %s', async ([language, text], { skip }) => {
    skip(noEspeak, 'espeak-ng is not installed');
    const { type, audio } = await (await start(alone))({ task: 'voice', language, text });
    const wav = Buffer.from(audio, 'base64');
    const samples = Int16Array.from({ length: wav.readUInt32LE(40) / 2 }, (_, i) =>
      wav.readInt16LE(44 + 2 * i),
    );
    expect([type, wav.toString('ascii', 8, 12)]).toEqual(['audio/wav', 'WAVE']);
    expect(samples.length / wav.readUInt32LE(24)).toBeGreaterThan(0.8);
    expect(samples.some((sample) => sample > 5000)).toBe(true);
  });

  it('says what it lacks', async () => {
    const post = await start(alone);
    vi.stubEnv('PATH', folder);
    expect(await post(check)).toEqual({ status: 200, provider: null });
    for (const request of [voice, translate, write]) {
      expect(await post(request)).toEqual(refused(501, 'unsupported'));
    }
    expect(log).toContain('Relay: unsupported (espeak-ng is not installed)');
  });
});

describe('guards', () => {
  it('serves its own origin alone', async () => {
    const local = await start();
    const hosted = await start({ RELAY_ORIGIN: 'https://halo.example/app/' });
    for (const Origin of ['https://other.example', 'null', '', 'http://localhost:1']) {
      expect(await local(voice, { Origin })).toEqual(refused(403, 'wrong-origin'));
    }
    expect(await hosted(voice)).toEqual(refused(403, 'wrong-origin'));
    expect(provider.calls).toEqual([]);
    expect((await hosted(voice, { Origin: 'https://halo.example' })).status).toBe(200);
  });

  it('refuses what is not one of its requests', async () => {
    const post = await start();
    const odd = [
      { photo: 'x' },
      { text: ' ' },
      { text: 'a\0' },
      { text: [0.1] },
      { language: 'fr' },
    ];
    for (const body of [
      '',
      '{"task":"Sam',
      'null',
      ...odd.map((change) => ({ ...voice, ...change })),
    ]) {
      expect(await post(body)).toEqual(refused(400, 'invalid'));
    }
    expect(await post(voice, { 'Content-Type': 'text/plain' })).toEqual(refused(400, 'invalid'));
    expect(provider.calls).toEqual([]);
  });

  it('takes a request exactly when the app counts it under 400 bytes', async () => {
    const post = await start({ RELAY_PER_MINUTE: '1000' });
    const texts = fc.string({
      unit: fc.constantFrom('a', '"', 'क', '🙂'),
      minLength: 100,
      maxLength: 190,
      size: 'max',
    });
    const room = 400 - sizeOf({ ...voice, text: '' });
    const examples = [room - 1, room, 50_000].map((length) => ['a'.repeat(length)]);
    const agrees = async (text) => {
      const request = { ...voice, text };
      expect((await post(request)).status).toBe(sizeOf(request) < 400 ? 200 : 413);
    };
    await fc.assert(fc.asyncProperty(texts, agrees), { seed: 1, numRuns: 40, examples });
  });

  it('limits the rate, for a minute', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const post = await start({ RELAY_PER_MINUTE: '1' });
    await post(voice);
    vi.advanceTimersByTime(59_999);
    expect(await post(voice)).toEqual(refused(429, 'busy'));
    vi.advanceTimersByTime(1);
    expect((await post(voice)).status).toBe(200);
  });

  it('keeps the ceiling through a race and a restart, until the month ends', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-31T23:59Z') });
    copyFileSync('tests/fixtures/relay/usage-1.json', usageFile);
    const post = await start();
    await Promise.all([voice, translate, write].map((request) => post(request)));
    expect(provider.calls).toHaveLength(1);

    const restarted = await start();
    expect(await restarted(voice)).toEqual(refused(429, 'used-up'));
    vi.advanceTimersByTime(60_000);
    expect((await restarted(voice)).status).toBe(200);
  });

  it("won't start on a bad setting or a damaged count, and says which", async () => {
    await expect(start({ RELAY_PER_MONTH: 'lots' })).rejects.toThrow('RELAY_PER_MONTH must be');
    await expect(start({ RELAY_ORIGIN: 'halo.example' })).rejects.toThrow('RELAY_ORIGIN must be');
    await expect(start({ RELAY_PROVIDER_URL: '' })).rejects.toThrow('RELAY_PROVIDER_URL is not');
    writeFileSync(usageFile, '{"version":1,');
    await expect(start()).rejects.toThrow("isn't a usage file");
  });
});

describe('past its limits', () => {
  it('answers a stalled body in time, and counts nothing', async () => {
    const environment = {
      ...provider.environment,
      RELAY_USAGE_FILE: usageFile,
      RELAY_TIMEOUT_MS: '50',
    };
    const { origin, close } = await listen(createServer(openRelay(environment, () => {}).serve));
    onTestFinished(close);
    const body = JSON.stringify(voice);
    const headers = {
      Origin: origin,
      'Content-Type': 'application/json',
      'Content-Length': body.length,
    };
    const stalled = request(origin, { method: 'POST', headers }).on('error', () => {});
    stalled.write(body.slice(0, 9));
    const [response] = await once(stalled, 'response');
    stalled.end(body.slice(9));
    await once(stalled, 'close');
    expect([response.statusCode, JSON.parse(readFileSync(usageFile, 'utf8')).requests]).toEqual([
      504, 0,
    ]);
  });

  it('stops reading a reply that never ends', async () => {
    let sent = 0;
    const endless = await listen(
      createServer((_, response) => {
        const send = () =>
          response.write(
            Buffer.alloc(100_000, 0xff),
            (error) => error || ((sent += 100_000), send()),
          );
        send();
      }),
    );
    onTestFinished(endless.close);
    const post = await start({ RELAY_PROVIDER_URL: endless.origin });
    expect(await post(voice)).toEqual(refused(502, 'failed'));
    expect(sent).toBeLessThan(30_000_000);
  });

  it("passes on no bytes that aren't audio", async () => {
    provider.audio = Buffer.from('<html>Please sign in</html>');
    expect(await (await start())(voice)).toEqual(refused(502, 'failed'));
  });

  it('advises checking a model that the provider no longer has', async () => {
    provider.failure = FAILURES.noModel;
    await (
      await start()
    )(translate);
    expect(log.join()).toContain('check the model name');
  });
});
