/** Puts the lab's events through Whisper mode's own rules, live and in a replay alike. */
import type { Mouth } from '$lib/engines/face/reading';
import { Recognizer } from '$lib/engines/recognition/recognizer';
import { RingBuffer } from '$lib/engines/recognition/ring-buffer';
import type { Activity } from '$lib/engines/recognition/talking';
import type { Sighting } from '$lib/engines/recognition/verdict';
import type { LabEvent, LabFace } from './recording';

export const PLOT_SECONDS = 4;
const PLOT_STEP_MS = 1000 / 30;
/** Rates and timings are means over this long. */
const TIMING_MS = 2000;
const TIMINGS_HELD = 64;

export interface FaceView {
  sighting: Sighting;
  scores: LabFace['scores'];
  activity: Activity;
  /** The mouth at even steps over the plot's seconds, oldest first. */
  trace: Mouth[];
}

export interface Timing {
  perSecond: number;
  meanMs: number;
}

/** All that the lab shows of one moment. */
export interface LabView {
  faces: FaceView[];
  talker: number | undefined;
  reads: Timing;
  mouthSamples: Timing;
}

export class Playback {
  sightings: Sighting[] = [];
  #faces: LabFace[] = [];
  #recognizer = new Recognizer();
  #timings = {
    read: new RingBuffer<'ms'>(TIMINGS_HELD),
    glance: new RingBuffer<'ms'>(TIMINGS_HELD),
  };

  take(event: LabEvent): void {
    if (event.kind === 'read') {
      this.#faces = event.faces;
      const faces = event.faces.map(({ claim, ...face }) => ({ ...face, match: claim }));
      this.sightings = this.#recognizer.judge(faces, event.at, [], { speakInGroups: true });
    } else if (event.kind === 'glance')
      this.#recognizer.talking.addMouthSamples(event.faces, event.at);
    else if (event.kind === 'lost') {
      this.#recognizer.reset(event.at);
      this.sightings = [];
    }
    if ('ms' in event) this.#timings[event.kind].push(event.at, { ms: event.ms });
  }

  talkerAt(at: number): number | undefined {
    return this.#recognizer.talking.talkerAt(at);
  }

  viewAt(at: number): LabView {
    const { talking } = this.#recognizer;
    const steps = Math.round((PLOT_SECONDS * 1000) / PLOT_STEP_MS);
    const times = Array.from(
      { length: steps + 1 },
      (_, step) => at - (steps - step) * PLOT_STEP_MS,
    );
    const faces = this.sightings.map((sighting, index) => ({
      sighting,
      scores: this.#faces[index]?.scores ?? {},
      activity: talking.activityOf(sighting.track, at),
      trace: times.flatMap((time) => talking.mouthAt(sighting.track, time) ?? []),
    }));
    return {
      // Faces are sorted by track, so that two of one size don't keep changing places.
      faces: faces.sort((a, b) => a.sighting.track - b.sighting.track),
      talker: this.talkerAt(at),
      reads: timingOf(this.#timings.read, at),
      mouthSamples: timingOf(this.#timings.glance, at),
    };
  }
}

function timingOf(timings: RingBuffer<'ms'>, at: number): Timing {
  const recent = timings.between(at - TIMING_MS, at);
  const totalMs = recent.reduce((sum, { sample }) => sum + sample.ms, 0);
  return { perSecond: (recent.length * 1000) / TIMING_MS, meanMs: totalMs / (recent.length || 1) };
}
