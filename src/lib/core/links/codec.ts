/** Writes a payload into a link, and reads it back out of any message that holds the link. */
import { base64urlnopad } from '@scure/base';
import type { Route } from '$lib/platform/i18n/paths';
import { decodeEnvelope, encodeEnvelope, type Damage } from './envelope';
import { packTexts, unpackTexts } from './packing';
import { fromTexts, toTexts, type LinkKind, type Payload, type PayloadOf } from './payloads';

/** The longest message that is searched for a link. A longer one is refused unread. */
export const MOST_CHARACTERS = 8192;

const KINDS: Record<LinkKind, { mark: string; version: number; page: Route }> = {
  request: { mark: 'r', version: 2, page: '/consent/' },
  answer: { mark: 'a', version: 2, page: '/app/answer/' },
  cards: { mark: 'c', version: 3, page: '/app/card/' },
};

export type LinkProblem = Damage | 'too-long' | 'newer' | 'wrong-kind' | 'no-link';
export type LinkResult<K extends LinkKind> =
  { payload: PayloadOf<K>; problem?: never } | { payload?: never; problem: LinkProblem };

/** The page that opens this payload, with the payload in its fragment. */
export function routeFor(payload: Payload): Route {
  const { mark, version, page } = KINDS[payload.kind];
  const body = base64urlnopad.encode(packTexts(toTexts(payload)));
  return `${page}#${encodeEnvelope({ mark, version, body })}`;
}

/** Finds a link of a wanted kind in whatever was opened, pasted or scanned. */
export function readLink<K extends LinkKind>(message: string, wanted: readonly K[]): LinkResult<K> {
  if (message.length > MOST_CHARACTERS) return { problem: 'too-long' };
  const isWanted = (payload: Payload): payload is PayloadOf<K> =>
    wanted.some((kind) => kind === payload.kind);

  const problems: LinkProblem[] = [];
  for (const fragment of fragmentsIn(message)) {
    const result = readFragment(fragment);
    if (typeof result === 'string') problems.push(result);
    else if (isWanted(result)) return { payload: result };
    else problems.push('wrong-kind');
  }
  // A reply may quote the request; what matters is what is wrong with the other link.
  return { problem: problems.find((one) => one !== 'wrong-kind') ?? problems[0] ?? 'no-link' };
}

/** What follows each `#` that comes after one of Halo's pages or before a header. */
function fragmentsIn(message: string): string[] {
  const text = unwrapped(message);
  const starts = /\/(?:consent|app\/answer|app\/card)\b\/?(?:\?[^\s#]*)?\s*#?|#(?=\s*[rac]\s*\d)/g;
  return [...text.matchAll(starts)].map((start) => text.slice(start.index + start[0].length));
}

/**
 * Undoes what mail programs do: percent signs, also within another address, and soft line breaks.
 */
function unwrapped(message: string): string {
  return message
    .replace(/\p{Cf}|=\r?\n/gu, '')
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/&#(?:35|x23);/gi, '#');
}

function readFragment(fragment: string): Payload | LinkProblem {
  const envelope = decodeEnvelope(fragment);
  if (typeof envelope === 'string') return envelope;
  const kind = (Object.keys(KINDS) as LinkKind[]).find((one) => KINDS[one].mark === envelope.mark);
  if (!kind || envelope.version > KINDS[kind].version) return 'newer';
  try {
    return fromTexts(kind, envelope.version, unpackTexts(base64urlnopad.decode(envelope.body)));
  } catch {
    return 'altered';
  }
}
