import { Timeline } from '$lib/engines/recognition/timeline';
import { MAX_MS, type LabEvent } from './recording';

/**
 * How long events are held back to be put in order. It is longer than a read takes, and than
 * somebody takes to tap.
 */
const LAG_MS = 1000;
/** A mark is tapped about this long after what it marks. */
const REACTION_MS = 250;

/** Keeps what the camera and the user report, in the order in which it happened. */
export class LabRecorder {
  #timeline = new Timeline<LabEvent>(LAG_MS);
  #events: LabEvent[] = [];

  constructor(private readonly startedAt: number) {}

  /** Records an event. Its `at` is when its frame was taken, a little before `now`. */
  note(event: LabEvent, now: number): void {
    if (event.at < this.startedAt || this.isFullAt(event.at)) return;
    this.#timeline.add(event, now, now - event.at);
    this.#collect(now);
  }

  mark(label: string, now: number): void {
    this.note({ kind: 'mark', at: Math.max(now - REACTION_MS, this.startedAt), label }, now);
  }

  isFullAt(now: number): boolean {
    return now - this.startedAt > MAX_MS;
  }

  /** Returns all the events, with times counted from the start of the recording. */
  finish(): LabEvent[] {
    this.#collect(Infinity);
    return this.#events;
  }

  #collect(now: number): void {
    for (const { at, event } of this.#timeline.release(now)) {
      this.#events.push({ ...event, at: Math.round(at - this.startedAt) });
    }
  }
}
