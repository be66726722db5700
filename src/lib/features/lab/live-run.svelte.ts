import { faceModels } from '$lib/engines/face/face-models.svelte';
import { runReadLoop, type Watcher } from '$lib/engines/face/read-loop';
import type { Backend } from '$lib/engines/face/reading';
import { USUAL_INTERVAL_MS } from '$lib/features/whisper/pace';
import { Camera, openCamera } from '$lib/platform/device/camera.svelte';
import { framesOf } from '$lib/platform/device/frames';
import { measurer } from './measure';
import { Playback, type LabView } from './playback';
import { LabRecorder } from './recorder';
import { MAX_FACES_A_READ, type LabEvent, type LabRecording } from './recording';

/** The time between mouth samples, which is as short as a camera's between frames. */
const MOUTH_INTERVAL_MS = 1000 / 30;

export type Source = 'environment' | 'user' | 'demo';

/** Runs the lab on a camera: it turns the video into a view, and records it on request. */
export class LiveRun {
  readonly camera = new Camera();
  source = $state<Source | null>(null);
  frame = $state.raw<{ width: number; height: number } | null>(null);
  view = $state.raw<LabView | null>(null);
  backend = $state<Backend>('wasm');
  /** The latest finished recording. */
  recording = $state.raw<LabRecording | null>(null);
  #recorder = $state.raw<LabRecorder | null>(null);

  get isRecording(): boolean {
    return this.#recorder !== null;
  }

  start(source: Source): void {
    this.stop();
    this.source = source;
    void this.camera.start(async () =>
      source === 'demo'
        ? (await import('$lib/engines/portraits/demo-camera')).startDemoCamera()
        : openCamera(source),
    );
  }

  stop(): void {
    this.stopRecording();
    this.camera.stop();
    this.source = null;
  }

  /** Watches the video until `signal` aborts. A failure shows in `faceModels.status`. */
  async watch(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', () => {
      this.stopRecording();
      this.view = null;
    });
    try {
      const reader = await faceModels.reader();
      const { sampleTemplates } = await import('$lib/core/people/samples/sample-templates');
      const measure = measurer(await sampleTemplates(reader), this.source === 'demo');
      await reader.forget();

      const playback = new Playback();
      const take = (event: LabEvent): void => {
        playback.take(event);
        this.view = playback.viewAt(event.at);
        this.backend = reader.backend;
        this.#recorder?.note(event, performance.now());
        if (this.#recorder?.isFullAt(event.at)) this.stopRecording();
      };
      const watcher: Watcher = {
        interval: () => USUAL_INTERVAL_MS,
        mouthInterval: () => (playback.sightings.length > 0 ? MOUTH_INTERVAL_MS : null),
        see: ({ faces, ...frame }, at) => {
          this.frame = frame;
          take({
            kind: 'read',
            at,
            ms: performance.now() - at,
            faces: measure(faces.slice(0, MAX_FACES_A_READ)),
          });
        },
        addMouthSamples: (faces, at, ms) =>
          take({ kind: 'glance', at, ms, faces: faces.slice(0, MAX_FACES_A_READ) }),
        loseSight: (at) => {
          if (playback.sightings.length > 0) take({ kind: 'lost', at });
        },
      };
      await runReadLoop(framesOf(video, signal), reader, watcher, signal);
    } catch (error) {
      faceModels.giveUp(error);
    }
  }

  startRecording(): void {
    if (this.view) this.#recorder = new LabRecorder(performance.now());
  }

  mark(label: string): void {
    this.#recorder?.mark(label, performance.now());
  }

  stopRecording(): void {
    if (this.#recorder) this.recording = { backend: this.backend, events: this.#recorder.finish() };
    this.#recorder = null;
  }
}
