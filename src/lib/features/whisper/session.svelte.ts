import { knownPeople } from '$lib/core/people/known-people';
import { storedTemplate } from '$lib/core/people/likeness';
import type { Person } from '$lib/core/people/person';
import type { SampleTemplates } from '$lib/core/people/samples/sample-templates';
import type { Settings } from '$lib/core/settings/schema';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { runReadLoop, type Watcher } from '$lib/engines/face/read-loop';
import type { FaceReader } from '$lib/engines/face/reader';
import type { Backend, Glimpse, Reading } from '$lib/engines/face/reading';
import type { SampleFace } from '$lib/engines/portraits/faces';
import { Recognizer } from '$lib/engines/recognition/recognizer';
import type { Sighting } from '$lib/engines/recognition/verdict';
import type { Feed } from '$lib/platform/device/camera.svelte';
import { framesOf } from '$lib/platform/device/frames';
import { Announcer } from './announcer';
import { captionOf, type Caption } from './captions';
import { Outputs } from './outputs.svelte';
import { Pace } from './pace';
import type { Moment } from './policy';

/** Who to look for, and by what rules. Each is read afresh, so a change takes effect at once. */
export interface Brief {
  people(): readonly Person[];
  settings: Pick<Settings, 'strictness' | 'repeatSeconds' | 'batterySaver' | 'speakInGroups'>;
  moment(): Moment;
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
  #samples = $state.raw<SampleTemplates>({});
  #reader: FaceReader | undefined;
  #recognizer = new Recognizer();
  #announcer = new Announcer(this.outputs.deliver);
  #pace = new Pace();
  #named: Person | undefined;

  #people = $derived.by(() => this.brief.people());
  #known = $derived.by(() =>
    knownPeople(this.#people, {
      templateFor: ({ sample, face }) => (sample ? this.#samples[sample] : storedTemplate(face)),
      strictness: this.brief.settings.strictness,
      eventMode: this.brief.eventMode(),
    }),
  );
  readonly captions: Caption[] = $derived(
    this.#sightings.map((sighting) => captionOf(sighting, this.#people)),
  );

  constructor(private readonly brief: Brief) {}

  /** Learns the sample people's faces, and only then starts the camera that shows them. */
  async openDemoCamera(order?: readonly SampleFace[]): Promise<Feed> {
    const { sampleTemplates } = await import('$lib/core/people/samples/sample-templates');
    const { startDemoCamera } = await import('$lib/engines/portraits/demo-camera');
    this.#samples = await sampleTemplates(await faceModels.reader());
    return startDemoCamera(order);
  }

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
    return this.#pace.interval(this.brief.settings.batterySaver);
  }

  glanceInterval(): number | null {
    return this.#pace.glanceInterval(this.brief.settings.speakInGroups);
  }

  glimpse(glimpses: Glimpse[], at: number): void {
    this.#recognizer.talking.glimpse(glimpses, at);
  }

  see(reading: Reading, at: number): void {
    const sightings = this.#recognizer.observe(reading, at, this.#known, this.brief.settings);
    if (!sightings) return;
    this.#sightings = sightings;
    this.frame = { width: reading.width, height: reading.height };
    this.backend = this.#reader?.backend;
    this.#pace.see(sightings, at, this.#recognizer.nextSteadyAt);
    const { repeatSeconds } = this.brief.settings;
    this.#announcer.announce(sightings, at, {
      people: this.#people,
      moment: this.brief.moment(),
      repeatSeconds,
    });

    const named = this.captions.find(({ state }) => state === 'confident')?.person;
    if (named && named.id !== this.#named?.id) this.brief.onnamed?.(named);
    this.#named = named;
  }

  loseSight(at: number): void {
    this.#recognizer.reset(at);
    this.#announcer.withdrawAll();
    this.#sightings = [];
    this.frame = null;
  }
}
