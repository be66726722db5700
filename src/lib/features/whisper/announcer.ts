import type { Person } from '$lib/core/people/person';
import type { Box } from '$lib/engines/face/reading';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';
import type { SoundOutcome } from '$lib/platform/device/sound-queue';
import { Meetings } from './meetings';
import { chooseOutput, chooseStandIn, type OutputContext, type Output } from './policy';

/** Everybody is Maybe for their first second. Only a doubt that lasts is worth a signal. */
const DOUBT_SETTLES_MS = 2000;

/** Carries an output out. `text` is what to say, if it speaks. */
export type Deliver = (output: Output, text: string, signal?: AbortSignal) => Promise<SoundOutcome>;

export interface AnnounceContext {
  people: readonly Person[];
  context: OutputContext;
  repeatSeconds: number;
}

/** An output that is waiting or playing, and where its face was last seen. */
interface Delivery {
  person: string;
  box: Box;
  sound: AbortController;
}

/** Tells the user of each person once a meeting, and takes a line back after a swap. */
export class Announcer {
  #meetings = new Meetings();
  #deliveries = new Set<Delivery>();

  constructor(private readonly deliver: Deliver) {}

  announce(
    sightings: readonly Sighting[],
    at: number,
    { people, context, repeatSeconds }: AnnounceContext,
  ): void {
    this.#withdrawSwapped(sightings);
    for (const { verdict, box } of sightings) {
      const person = people.find(({ id }) => id === personIn(verdict));
      if (!person || verdict.state === 'no-match') continue;
      const inViewMs = this.#meetings.see(person.id, at, repeatSeconds * 1000);
      if (verdict.state === 'maybe' && inViewMs < DOUBT_SETTLES_MS) continue;

      const toldThisMeeting = this.#meetings.wasTold(person.id, verdict.state);
      const output = chooseOutput(verdict, { ...person, toldThisMeeting }, context);
      if (Object.keys(output).length === 0) continue;
      this.#meetings.setTold(person.id, verdict.state);
      void this.#tell(person, box, output, context);
    }
  }

  withdrawAll(): void {
    for (const { sound } of this.#deliveries) sound.abort();
  }

  async #tell(person: Person, box: Box, output: Output, context: OutputContext): Promise<void> {
    const delivery = { person: person.id, box, sound: new AbortController() };
    this.#deliveries.add(delivery);
    const outcome = await this.deliver(output, person.line.text, delivery.sound.signal);
    this.#deliveries.delete(delivery);
    if (outcome === 'dropped') this.#meetings.setTold(person.id, undefined);
    if (outcome === 'failed' && output.speak)
      await this.deliver(chooseStandIn(person, context), '');
  }

  /** A line outlives a face that turns or leaves, but not one that somebody else replaces. */
  #withdrawSwapped(sightings: readonly Sighting[]): void {
    for (const delivery of this.#deliveries) {
      const own = sightings.find(
        ({ verdict, replaced }) => personIn(verdict) === delivery.person && !replaced,
      );
      if (own) delivery.box = own.box;
      else if (sightings.some(({ box }) => overlap(box, delivery.box))) delivery.sound.abort();
    }
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
