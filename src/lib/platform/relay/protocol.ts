/** What Halo and its relay say to each other. The server imports this too, so it uses no `$lib`. */
import * as v from 'valibot';

/** The relay's address, under the base path. The number is the version of these formats. */
export const RELAY_PATH = '/relay/v1';

/** A whole request is smaller than this: room for a line, and far too little for a photo. */
export const REQUEST_BYTE_LIMIT = 400;

const Language = v.picklist(['en', 'hi', 'gu']);
export type Language = v.InferOutput<typeof Language>;

const Words = v.pipe(v.string(), v.regex(/\S/), v.regex(/^\P{Cc}*$/u));

/**
 * A request to the relay. The schema is strict, so that nothing can travel along that the consent
 * sheet doesn't list.
 */
export const RequestSchema = v.variant('task', [
  v.strictObject({ task: v.literal('check') }),
  v.strictObject({ task: v.literal('voice'), language: Language, text: Words }),
  v.strictObject({ task: v.literal('translate'), language: Language, text: Words }),
  v.strictObject({ task: v.literal('write'), language: Language, name: Words, note: Words }),
]);
export type RelayRequest = v.InferOutput<typeof RequestSchema>;
export type Task = RelayRequest['task'];

/** The most audio in a reply: over half a minute of uncompressed speech, which no line needs. */
export const AUDIO_BYTE_LIMIT = 1_500_000;

export const RecordingSchema = v.object({
  type: v.picklist(['audio/mpeg', 'audio/wav']),
  audio: v.pipe(
    v.string(),
    v.nonEmpty(),
    v.maxLength((AUDIO_BYTE_LIMIT / 3) * 4),
    v.regex(/^[A-Za-z0-9+/]+=*$/),
  ),
});
export type VoiceRecording = v.InferOutput<typeof RecordingSchema>;

const LineSchema = v.object({ text: v.pipe(v.string(), v.trim(), v.nonEmpty()) });

export const REPLY_SCHEMAS = {
  /** The provider's host name, or null when the relay voices lines by itself. */
  check: v.object({ provider: v.nullable(v.string()) }),
  voice: RecordingSchema,
  translate: LineSchema,
  write: LineSchema,
} as const;
export type Reply<Of extends Task = Task> = v.InferOutput<(typeof REPLY_SCHEMAS)[Of]>;

export const RefusalSchema = v.object({
  problem: v.picklist([
    'invalid',
    'wrong-origin',
    'too-long',
    'busy',
    'used-up',
    'unsupported',
    'failed',
    'timed-out',
  ]),
});
export type RelayProblem = v.InferOutput<typeof RefusalSchema>['problem'];

export function sizeOf(request: RelayRequest): number {
  return new TextEncoder().encode(JSON.stringify(request)).length;
}
