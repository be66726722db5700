import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import {
  REQUEST_BYTE_LIMIT,
  RequestSchema,
  type RelayRequest,
} from '../../src/lib/platform/relay/protocol';
import { RelayRefusal } from './refusal';

/** Reads a request, if it is one that Halo's own pages could have made. */
export async function admit(
  incoming: IncomingMessage,
  deadline: AbortSignal,
  publicOrigin?: string,
): Promise<RelayRequest> {
  const { method, headers, socket } = incoming;
  // These are the allowed origins. The Host header isn't used for this, since any site can match it
  // by pointing its name at this server.
  const origins = publicOrigin
    ? [publicOrigin]
    : ['localhost', '127.0.0.1'].map((host) => `http://${host}:${socket.localPort}`);
  if (!origins.includes(headers.origin ?? ''))
    throw new RelayRefusal('wrong-origin', 'see RELAY_ORIGIN');

  const isJson = headers['content-type']?.split(';')[0] === 'application/json';
  const length = headers['content-length'];
  if (method !== 'POST' || !isJson || !length) throw new RelayRefusal('invalid');
  // Node reads no more than the declared length, so a large body is never held.
  if (Number(length) >= REQUEST_BYTE_LIMIT) throw new RelayRefusal('too-long');

  const body = await Promise.race([json(incoming).catch(() => null), once(deadline, 'abort')]);
  deadline.throwIfAborted();
  const request = v.safeParse(RequestSchema, body);
  if (!request.success) throw new RelayRefusal('invalid');
  return request.output;
}
