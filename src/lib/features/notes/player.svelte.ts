import { unpackAudio } from '$lib/engines/transcription/audio';
import { SAMPLE_RATE } from '$lib/engines/transcription/sound';
import { playerFor, playToEnd } from '$lib/platform/device/sound/players';
import { enqueue, hush, type SoundOutcome } from '$lib/platform/device/sound/sound-queue';
import { wavOf } from '$lib/platform/device/sound/wav';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AUDIO } from './audio';

/** The time limit for playing a segment, which is several times the longest. */
const TIME_LIMIT_MS = 60_000;

async function playSegment(id: string, signal: AbortSignal): Promise<SoundOutcome> {
  const audio = await vault.load(AUDIO, id);
  if (!audio || signal.aborted) return 'dropped';
  const sound = wavOf(unpackAudio(audio), SAMPLE_RATE);
  return (await playToEnd(playerFor('notes'), sound, signal, TIME_LIMIT_MS)) ?? 'failed';
}

/** Plays stored segments, one at a time. A segment is known by the id of its audio. */
export class Player {
  playing = $state<string>();
  failed = $state<string>();
  #current: AbortController | undefined;

  async toggle(id: string): Promise<void> {
    const wasPlaying = this.playing === id;
    this.stop();
    if (wasPlaying) return;
    hush();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.playing = id;
    const outcome = await enqueue((either) => playSegment(id, either), signal);
    if (signal.aborted) return;
    this.playing = undefined;
    if (outcome === 'failed') this.failed = id;
  }

  stop(): void {
    this.#current?.abort();
    this.playing = undefined;
    this.failed = undefined;
  }
}
