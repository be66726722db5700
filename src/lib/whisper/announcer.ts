import type { BuzzCode } from '$lib/device/buzz';
import type { Outcome } from '$lib/device/speech';
import type { Box } from '$lib/face/reading';
import type { Person } from '$lib/people/person';
import { personIn, type Sighting } from '$lib/recognition/verdict';
import { Meetings } from './meetings';

export interface Outputs {
  say(text: string, signal: AbortSignal): Promise<Outcome>;
  buzz(code: BuzzCode): void;
}

export interface Circumstances {
  people: readonly Person[];
  earbudChecked: boolean;
  repeatSeconds: number;
}

/** A line that is waiting or being spoken, and where its face was last seen. */
interface Utterance {
  box: Box;
  speech: AbortController;
}

/** Gives the user each Confident person once a meeting, and takes a line back after a swap. */
export class Announcer {
  #meetings = new Meetings();
  #utterances = new Map<string, Utterance>();

  constructor(private readonly outputs: Outputs) {}

  /** Returns the people whose meeting began on this read. */
  announce(sightings: readonly Sighting[], at: number, now: Circumstances): Person[] {
    this.#withdrawSwapped(sightings);
    const inView = sightings.flatMap(({ verdict }) => personIn(verdict) ?? []);
    this.#meetings.see(inView, at, now.repeatSeconds * 1000);

    return sightings.flatMap(({ verdict, box }) => {
      if (verdict.state !== 'confident') return [];
      const person = now.people.find(({ id }) => id === verdict.person);
      if (!person || !this.#meetings.claim(person.id)) return [];
      if (now.earbudChecked) void this.#speak(person, box);
      else this.outputs.buzz('known');
      return person;
    });
  }

  withdrawAll(): void {
    for (const { speech } of this.#utterances.values()) speech.abort();
  }

  async #speak({ id, line }: Person, box: Box): Promise<void> {
    const speech = new AbortController();
    this.#utterances.set(id, { box, speech });
    const outcome = await this.outputs.say(line.text, speech.signal);
    this.#utterances.delete(id);
    if (outcome === 'dropped') this.#meetings.release(id);
    if (outcome === 'failed') this.outputs.buzz('known');
  }

  /** A line outlives a face that turns or leaves, but not one that somebody else replaces. */
  #withdrawSwapped(sightings: readonly Sighting[]): void {
    for (const [person, utterance] of this.#utterances) {
      const own = sightings.find(
        ({ verdict, replaced }) => personIn(verdict) === person && !replaced,
      );
      if (own) utterance.box = own.box;
      else if (sightings.some(({ box }) => overlap(box, utterance.box))) utterance.speech.abort();
    }
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
