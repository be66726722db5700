import { knownPeople } from '$lib/core/people/known-people';
import type { Person } from '$lib/core/people/person';
import type { Settings } from '$lib/core/settings/schema';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { runReadLoop, type Watcher } from '$lib/engines/face/read-loop';
import type { FaceReader } from '$lib/engines/face/reader';
import type { Backend, MouthSample, Reading } from '$lib/engines/face/reading';
import { Recognizer } from '$lib/engines/recognition/recognizer';
import type { Template } from '$lib/engines/recognition/template';
import type { Sighting } from '$lib/engines/recognition/verdict';
import { framesOf } from '$lib/platform/device/frames';
import { Announcer } from './announcer';
import { captionOf, type Caption } from './captions';
import { Outputs } from './outputs.svelte';
import { Pace } from './pace';
import type { OutputContext } from './policy';

/** Who to look for, and by what rules. Each is read afresh, so a change takes effect at once. */
export interface SessionConfig {
  people(): readonly Person[];
  templateFor: (person: Person) => Template | null;
  settings: Pick<Settings, 'strictness' | 'repeatSeconds' | 'batterySaver' | 'speakInGroups'>;
  context(): OutputContext;
  eventMode(): boolean;
  /** Somebody has just become Confident. */
  onnamed?(person: Person): void;
}

/** One stay before the camera: video in, captions and lines out. */
export class WhisperSession implements Watcher {
  /** The size of the frame that the captions' faces lie in. Null while nothing is being seen. */
  frame = $state.raw<{ width: number; height: number } | null>(null);
  /** What the latest read ran on. */
  backend = $state<Backend>();
  readonly outputs = new Outputs();

  #sightings = $state.raw<Sighting[]>([]);

  #reader: FaceReader | undefined;
  #recognizer = new Recognizer();
  #announcer = new Announcer(this.outputs.deliver);
  #pace = new Pace();
  #named: Person | undefined;

  #people = $derived.by(() => this.config.people());
  #known = $derived.by(() =>
    knownPeople(this.#people, {
      templateFor: this.config.templateFor,
      strictness: this.config.settings.strictness,
      eventMode: this.config.eventMode(),
    }),
  );
  readonly captions: Caption[] = $derived(
    this.#sightings.map((sighting) => captionOf(sighting, this.#people)),
  );

  constructor(private readonly config: SessionConfig) {}

  /** Watches the video until `signal` aborts. A failure shows in `faceModels.status`. */
  async watch(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const loseSight = (): void => this.loseSight(performance.now());
    document.addEventListener('visibilitychange', loseSight, { signal });
    signal.addEventListener('abort', loseSight);
    try {
      this.#reader = await faceModels.reader();
      await this.#reader.forget();
      await runReadLoop(framesOf(video, signal), this.#reader, this, signal);
    } catch (error) {
      loseSight();
      faceModels.giveUp(error);
    }
  }

  interval(): number {
    return this.#pace.interval(this.config.settings.batterySaver);
  }

  mouthInterval(): number | null {
    return this.#pace.mouthInterval(this.config.settings.speakInGroups);
  }

  addMouthSamples(samples: MouthSample[], at: number): void {
    this.#recognizer.talking.addMouthSamples(samples, at);
  }

  see(reading: Reading, at: number): void {
    const sightings = this.#recognizer.observe(reading, at, this.#known, this.config.settings);
    if (!sightings) return;
    this.#sightings = sightings;
    this.frame = { width: reading.width, height: reading.height };
    this.backend = this.#reader?.backend;
    this.#pace.see(sightings, at, this.#recognizer.nextSteadyAt);
    const { repeatSeconds } = this.config.settings;
    this.#announcer.announce(sightings, at, {
      people: this.#people,
      context: this.config.context(),
      repeatSeconds,
    });

    const named = this.captions.find(({ state }) => state === 'confident')?.person;
    if (named && named.id !== this.#named?.id) this.config.onnamed?.(named);
    this.#named = named;
  }

  loseSight(at: number): void {
    this.#recognizer.reset(at);
    this.#announcer.withdrawAll();
    this.#sightings = [];
    this.frame = null;
  }
}
