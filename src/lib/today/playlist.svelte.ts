import { hush } from '$lib/device/sound-queue';
import { say } from '$lib/device/speech';
import { spokenSummary } from '$lib/people/spoken-summary';
import type { Person, PersonId } from '$lib/people/person';

/** Reads people out one after another. */
export class Playlist {
  playing = $state<PersonId>();
  /** Some line had no voice. */
  failed = $state(false);
  #run = new AbortController();

  async play(people: readonly Person[]): Promise<void> {
    this.stop();
    hush();
    this.failed = false;
    const { signal } = (this.#run = new AbortController());
    for (const person of people.filter(({ neverWhisper }) => !neverWhisper)) {
      this.playing = person.id;
      for (const part of spokenSummary(person)) {
        const outcome = await say(part, signal);
        if (signal.aborted) return;
        if (outcome === 'failed') this.failed = true;
        else if (outcome !== 'spoken') return this.stop();
      }
    }
    this.playing = undefined;
  }

  stop(): void {
    this.#run.abort();
    this.playing = undefined;
  }
}
