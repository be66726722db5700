import { buzz } from '$lib/device/buzz';
import type { Feed } from '$lib/device/camera.svelte';
import { framesOf } from '$lib/device/frames';
import { say } from '$lib/device/speech';
import { earbud } from '$lib/earbud/earbud.svelte';
import { faceModels } from '$lib/face/face-models.svelte';
import type { FaceReader } from '$lib/face/reader';
import type { Backend, Reading } from '$lib/face/reading';
import { storedTemplate } from '$lib/people/likeness';
import { everybody } from '$lib/people/people';
import type { Person } from '$lib/people/person';
import { Recognizer } from '$lib/recognition/recognizer';
import type { Sighting } from '$lib/recognition/verdict';
import { samplePeople } from '$lib/samples/samples';
import type { SampleTemplates } from '$lib/samples/sample-templates';
import { settings } from '$lib/settings/settings';
import { Announcer } from './announcer';
import { knownPeople } from './known-people';
import { runReadLoop, type Watcher } from './read-loop';
import { recent } from './recent.svelte';

const READ_INTERVAL_MS = 1000 / 6;

/** One stay in Whisper mode: video in, sightings and lines out. */
export class WhisperSession implements Watcher {
  sightings = $state.raw<Sighting[]>([]);
  /** The size of the frame that the sightings' boxes lie in. Null while nothing is being seen. */
  frame = $state.raw<{ width: number; height: number } | null>(null);
  /** What the latest read ran on. */
  backend = $state<Backend>();

  #samples = $state.raw<SampleTemplates>({});
  #reader: FaceReader | undefined;
  #recognizer = new Recognizer();
  #announcer = new Announcer({ say, buzz });

  /** Sample people are matched on the demo camera alone, and real people never are. */
  readonly people: Person[] = $derived.by(() => {
    const added = everybody().filter(({ sample }) => (sample !== null) === this.demo);
    return this.demo && added.length === 0 ? samplePeople() : added;
  });

  #known = $derived(
    knownPeople(
      this.people,
      ({ sample, face }) => (sample ? this.#samples[sample] : storedTemplate(face)),
      settings(),
    ),
  );

  constructor(readonly demo: boolean) {}

  /** Learns the sample people's faces, and only then starts the camera that shows them. */
  async openDemoCamera(): Promise<Feed> {
    const { sampleTemplates } = await import('$lib/samples/sample-templates');
    const { startDemoCamera } = await import('$lib/samples/demo-camera');
    this.#samples = await sampleTemplates(await faceModels.reader());
    return startDemoCamera();
  }

  /** Watches the video until `signal` aborts. A failure shows in `faceModels.status`. */
  async watch(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const loseSight = (): void => this.loseSight(performance.now());
    document.addEventListener('visibilitychange', loseSight, { signal });
    signal.addEventListener('abort', loseSight);
    try {
      const reader = await faceModels.reader();
      await reader.forget();
      this.#reader = reader;
      await runReadLoop(framesOf(video, signal), reader, this, signal);
    } catch (error) {
      loseSight();
      faceModels.giveUp(error);
    }
  }

  interval(): number {
    return READ_INTERVAL_MS;
  }

  see(reading: Reading, at: number): void {
    const sightings = this.#recognizer.observe(reading, at, this.#known);
    if (!sightings) return;
    this.sightings = sightings;
    this.backend = this.#reader?.backend;
    this.frame = { width: reading.width, height: reading.height };
    const met = this.#announcer.announce(sightings, at, {
      people: this.people,
      earbudChecked: earbud.checked,
      repeatSeconds: settings().repeatSeconds,
    });
    for (const person of met) recent.add(person.id);
  }

  loseSight(at: number): void {
    this.#recognizer.reset(at);
    this.#announcer.withdrawAll();
    this.sightings = [];
    this.frame = null;
  }
}
