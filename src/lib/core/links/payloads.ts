/** What each kind of link carries, and its order as a list of texts. */
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { CUE_KINDS, LIMITS } from '$lib/core/people/details';
import { RELATIONS } from '$lib/core/people/person';
import { TappedTraitsSchema } from '$lib/core/traits/traits';
import { locales } from '$lib/paraglide/runtime';
import { packTaps, unpackTaps } from './packed-taps';

/** Names one request or card. It is random, so it says nothing about anybody. */
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{12}$/));

export function newToken(): string {
  return base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(9)));
}

const text = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit));
const Name = v.pipe(text(LIMITS.name), v.regex(/\S/));

/** All that somebody reads about themselves before they answer. */
export const TermsSchema = v.object({
  name: v.string(),
  line: v.string(),
  isChild: v.boolean(),
  keepLastSeen: v.boolean(),
});
export type Terms = v.InferOutput<typeof TermsSchema>;

export const CardSchema = v.object({
  token: TokenSchema,
  name: Name,
  note: text(LIMITS.note),
  whereMet: text(LIMITS.whereMet),
  cues: v.object(v.entriesFromList(CUE_KINDS, v.optional(text(LIMITS.cue), ''))),
  tappedTraits: v.optional(TappedTraitsSchema, () => ({})),
  /** How this person is related to the person on another card. */
  relation: v.optional(v.nullable(v.object({ is: v.picklist(RELATIONS), to: TokenSchema })), null),
});
export type HelperCard = v.InferOutput<typeof CardSchema>;

/** The most cards that are sent at once, which is enough for a large wedding. */
export const MOST_CARDS = 200;
/**
 * How many texts one card takes, by the link's version. Version 1 had four cues and no relation,
 * and version 2 no taps.
 */
const textsPerCard = (version: number): number => [8, 13][version - 1] ?? 14;
/**
 * The longest line in a request. A line that Halo writes joins a name, a note and a place, so it
 * can outgrow a typed one.
 */
const LONGEST_LINE = 2 * LIMITS.line;

const PayloadSchema = v.variant('kind', [
  v.object({
    kind: v.literal('request'),
    token: TokenSchema,
    /** The asker's language, in which the answer will open. */
    locale: v.picklist(locales),
    namesCondition: v.boolean(),
    terms: v.object({ ...TermsSchema.entries, name: Name, line: text(LONGEST_LINE) }),
  }),
  v.object({
    kind: v.literal('answer'),
    token: TokenSchema,
    yes: v.boolean(),
    learns: v.boolean(),
  }),
  v.object({
    kind: v.literal('cards'),
    cards: v.pipe(
      v.array(CardSchema),
      v.nonEmpty(),
      v.maxLength(MOST_CARDS),
      v.checkItems((card, index, all) => all.findIndex((c) => c.token === card.token) === index),
    ),
  }),
]);
export type Payload = v.InferOutput<typeof PayloadSchema>;
export type LinkKind = Payload['kind'];
export type PayloadOf<K extends LinkKind> = Extract<Payload, { kind: K }>;

export type Decision = Pick<PayloadOf<'answer'>, 'yes' | 'learns'>;

const flag = (on: boolean): string => (on ? 'y' : 'n');
const FLAGS: Record<string, boolean> = { y: true, n: false };

export function toTexts(payload: Payload): string[] {
  if (payload.kind === 'answer') return [payload.token, flag(payload.yes), flag(payload.learns)];
  if (payload.kind === 'request') {
    const { name, line, isChild, keepLastSeen } = payload.terms;
    return [
      payload.token,
      payload.locale,
      flag(isChild),
      flag(keepLastSeen),
      name,
      line,
      flag(payload.namesCondition),
    ];
  }
  return payload.cards.flatMap(({ token, name, note, whereMet, cues, tappedTraits, relation }) => [
    ...[token, name, note, whereMet],
    ...CUE_KINDS.map((cue) => cues[cue]),
    ...[relation?.is ?? '', relation?.to ?? ''],
    packTaps(tappedTraits),
  ]);
}

const READERS: Record<LinkKind, (texts: string[], version: number) => object> = {
  // Version 1 ends after the line.
  request: ([token, locale, child = '', lastSeen = '', name, line, condition = 'n']) => ({
    token,
    locale,
    namesCondition: FLAGS[condition],
    terms: { name, line, isChild: FLAGS[child], keepLastSeen: FLAGS[lastSeen] },
  }),
  // Version 1 ends after the yes, and was given without the line about learning.
  answer: ([token, yes = '', learns = 'n']) => ({ token, yes: FLAGS[yes], learns: FLAGS[learns] }),
  cards: (texts, version) => ({
    cards: Array.from({ length: Math.ceil(texts.length / textsPerCard(version)) }, (_, index) => {
      const [token, name, note, whereMet, ...rest] = texts.slice(
        index * textsPerCard(version),
        (index + 1) * textsPerCard(version),
      );
      const cues = Object.fromEntries(CUE_KINDS.map((cue, place) => [cue, rest[place]]));
      const [is, to, taps = ''] = rest.slice(CUE_KINDS.length);
      const relation = is ? { is, to } : null;
      return { token, name, note, whereMet, cues, tappedTraits: unpackTaps(taps), relation };
    }),
  }),
};

/** Reads a payload from its texts. It throws if they aren't something that Halo would have sent. */
export function fromTexts(kind: LinkKind, version: number, texts: string[]): Payload {
  return v.parse(PayloadSchema, { kind, ...READERS[kind](texts, version) });
}
