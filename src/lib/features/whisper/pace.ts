import type { Sighting } from '$lib/engines/recognition/verdict';

export const USUAL_INTERVAL_MS = 1000 / 6;
const SETTLED_INTERVAL_MS = 1000 / 4;
const SAVING_INTERVAL_MS = 1000 / 2;
/**
 * The time between mouth samples. The rate is a little over the 15 a second that speech needs,
 * since a beat may find no fresh frame.
 */
const MOUTH_INTERVAL_MS = 1000 / 18;
/**
 * How long a new face keeps the reads at full pace, which is enough to name it. One that stays in
 * doubt for longer isn't worth the battery.
 */
const DECIDING_MS = 1500;
const UNSTEADY_MS = 5000;
/**
 * A margin after the moment when a face becomes steady. Clocks and timers are coarse, and a read
 * slightly too early would cost a whole interval.
 */
const TIMER_MARGIN_MS = 2;

/**
 * Decides how often to read a frame. It slows down only while no new face is being decided and no
 * line is playing.
 */
export class Pace {
  #arrivals = new Map<number, number>();
  #deciding = false;
  #untilSteadyMs = Infinity;

  /** Takes one read. `steadyAt` is when a face will have been seen for long enough to be named. */
  see(sightings: readonly Sighting[], at: number, steadyAt = Infinity): void {
    this.#untilSteadyMs = steadyAt + TIMER_MARGIN_MS - at;
    const earlier = this.#arrivals;
    this.#arrivals = new Map();
    this.#deciding = false;
    for (const { track, replaced, verdict } of sightings) {
      const arrival = replaced ? at : (earlier.get(track) ?? at);
      const unsteady = verdict.state === 'maybe' && verdict.because === 'unsteady';
      this.#arrivals.set(track, arrival);
      if (verdict.state !== 'confident' && at - arrival < (unsteady ? UNSTEADY_MS : DECIDING_MS))
        this.#deciding = true;
    }
  }

  interval(batterySaver: boolean, isLinePlaying = false): number {
    const isSettled = !this.#deciding && !isLinePlaying;
    if (isSettled && batterySaver) return SAVING_INTERVAL_MS;
    // An empty scene costs little to read, and whoever walks into it must be seen at once.
    if (isSettled && this.#arrivals.size > 0) return SETTLED_INTERVAL_MS;
    if (this.#untilSteadyMs === Infinity) return USUAL_INTERVAL_MS;
    // Reads are spaced so that one falls on the moment from which the name may be given.
    return this.#untilSteadyMs / Math.max(1, Math.round(this.#untilSteadyMs / USUAL_INTERVAL_MS));
  }

  /**
   * The time between mouth samples, or null for none. Mouths matter only when there are faces to
   * choose between.
   */
  mouthInterval(speakInGroups: boolean): number | null {
    return speakInGroups && this.#arrivals.size > 1 ? MOUTH_INTERVAL_MS : null;
  }
}
