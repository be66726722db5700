/** A provider on the loopback address that takes, and refuses, requests as the OpenAI API does. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const PROVIDER_KEY = 'key-for-the-mock';

const failure = (status, type, code) => ({ status, type, code });
export const FAILURES = {
  badRequest: failure(400, 'invalid_request_error', null),
  wrongKey: failure(401, 'invalid_request_error', 'invalid_api_key'),
  region: failure(403, 'request_forbidden', 'unsupported_country_region_territory'),
  noModel: failure(404, 'invalid_request_error', 'model_not_found'),
  retiredModel: failure(410, 'invalid_request_error', 'ModelDeprecated'),
  rate: failure(429, 'rate_limit_error', 'rate_limit_exceeded'),
  quota: failure(429, 'insufficient_quota', 'insufficient_quota'),
  server: failure(500, 'server_error', null),
  overloaded: failure(503, 'service_unavailable_error', 'server_is_overloaded'),
};

const REQUIRED = {
  '/v1/audio/speech': ['model', 'input', 'voice'],
  '/v1/chat/completions': ['model', 'messages'],
};

/** Silent MP3 frames: mono, 128 kbit/s at 44.1 kHz, 26 ms each. */
export function silentMp3(seconds) {
  const frame = Buffer.alloc(417);
  frame.set([0xff, 0xfb, 0x90, 0xc0]);
  return Buffer.concat(Array(Math.ceil(seconds / 0.026)).fill(frame));
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Set `line`, `finish`, `audio`, `failure` or `hang` to choose its next answers. */
export async function mockProvider() {
  const mock = { calls: [], line: 'A line.', finish: 'stop', audio: silentMp3(0.3) };

  function faultIn({ url, headers }, body) {
    if (headers.authorization !== `Bearer ${PROVIDER_KEY}`) return FAILURES.wrongKey;
    return REQUIRED[url]?.every((name) => body[name]) ? mock.failure : FAILURES.badRequest;
  }

  const server = createServer(async (request, response) => {
    const body = await json(request);
    const send = (status, value) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(value));
    mock.calls.push({ path: request.url, body });
    if (mock.hang) return;

    const fault = faultIn(request, body);
    if (fault) {
      // Real messages can quote the key and the input too.
      const message = `Refused ${request.headers.authorization} ${JSON.stringify(body)}`;
      send(fault.status, { error: { message, type: fault.type, param: null, code: fault.code } });
    } else if (request.url === '/v1/audio/speech') {
      response.writeHead(200, { 'Content-Type': 'audio/mpeg' }).end(mock.audio);
    } else {
      const message = { role: 'assistant', content: mock.line };
      send(200, {
        object: 'chat.completion',
        choices: [{ index: 0, message, finish_reason: mock.finish }],
      });
    }
  });
  const { origin, close } = await listen(server);
  const environment = { RELAY_PROVIDER_URL: `${origin}/v1`, RELAY_PROVIDER_KEY: PROVIDER_KEY };
  return Object.assign(mock, { environment, close });
}
