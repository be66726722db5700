/** The two calls of the OpenAI-compatible API that Halo needs. */
import * as v from 'valibot';
import { AUDIO_BYTE_LIMIT, type VoiceRecording } from '../../src/lib/platform/relay/protocol';
import type { RelayConfig } from './config';
import { RelayRefusal } from './refusal';

/** Caps the cost of a reply. Gujarati can take several tokens a letter. */
const MOST_TOKENS = 600;

/** The statuses for a model that is unknown or retired. Azure answers 410 for a retired one. */
const NO_SUCH_MODEL = [404, 410];

/** The shape of a usable reply. One that was cut short, filtered or refused doesn't match. */
const CompletionSchema = v.object({
  choices: v.tuple([
    v.object({
      finish_reason: v.literal('stop'),
      message: v.object({ content: v.pipe(v.string(), v.trim(), v.nonEmpty()) }),
    }),
  ]),
});

/**
 * The error that means "out of credit". The status can't tell, since 429 also means "slow down".
 */
const OutOfCreditSchema = v.object({ error: v.object({ type: v.literal('insufficient_quota') }) });

/**
 * Reads a reply's body, and refuses one past the limit for audio, which is the largest useful
 * reply.
 */
async function bodyOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as unknown as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > AUDIO_BYTE_LIMIT)
      throw new RelayRefusal('failed', "the provider's reply is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const jsonOf = async (response: Response): Promise<unknown> =>
  JSON.parse(String(await bodyOf(response)));

/** An MP3 begins with an ID3 tag, or with the eleven set bits that start a frame. */
const isMp3 = (audio: Buffer): boolean => /^(494433|ff[ef])/.test(audio.toString('hex', 0, 3));

export class Provider {
  constructor(
    private readonly url: string,
    private readonly config: RelayConfig,
  ) {}

  get host(): string {
    return new URL(this.url).hostname;
  }

  async speak(text: string, signal: AbortSignal): Promise<VoiceRecording> {
    const { RELAY_VOICE_MODEL: model, RELAY_VOICE: voice } = this.config;
    const body = { model, voice, input: text, response_format: 'mp3' };
    const response = await this.post('audio/speech', body, signal);
    const audio = await bodyOf(response);
    if (!isMp3(audio)) throw new RelayRefusal('failed', 'the provider gave no usable audio');
    return { type: 'audio/mpeg', audio: audio.toString('base64') };
  }

  async complete(instruction: string, text: string, signal: AbortSignal): Promise<string> {
    const body = {
      model: this.config.RELAY_TEXT_MODEL,
      max_completion_tokens: MOST_TOKENS,
      messages: [
        { role: 'system', content: instruction },
        { role: 'user', content: text },
      ],
    };
    const response = await this.post('chat/completions', body, signal);
    const completion = v.safeParse(CompletionSchema, await jsonOf(response));
    if (!completion.success) throw new RelayRefusal('failed', 'the provider gave no whole line');
    return completion.output.choices[0].message.content;
  }

  private async post(path: string, body: object, signal: AbortSignal): Promise<Response> {
    const key = this.config.RELAY_PROVIDER_KEY;
    const response = await fetch(`${this.url.replace(/\/+$/, '')}/${path}`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify(body),
      // The text goes to the host that the user was told of, and to no other.
      redirect: 'error',
      signal,
    });
    if (response.ok) return response;

    // Only the status is logged: an error's message can quote the text or the key.
    const advice = NO_SUCH_MODEL.includes(response.status)
      ? ': check the model name, which it may have retired'
      : '';
    const reason = `the provider answered ${response.status}${advice}`;
    const error: unknown = await jsonOf(response).catch(() => null);
    if (v.is(OutOfCreditSchema, error)) throw new RelayRefusal('used-up', reason);
    throw new RelayRefusal([429, 503].includes(response.status) ? 'busy' : 'failed', reason);
  }
}
