import type { PersonId } from '$lib/core/people/person';
import { textOf } from '$lib/engines/transcription/segment';
import { captureProblem } from '$lib/platform/device/capture-problem';
import {
  closeMicrophone,
  labelOfMicrophone,
  openMicrophone,
  type MicrophoneProblem,
} from '$lib/platform/device/microphone';
import { WakeLock } from '$lib/platform/device/wake-lock.svelte';
import { save } from '$lib/platform/vault/saving.svelte';
import { newNoteId, type Ending, type NoteId, type RecordedNote } from '../note';
import { lockNameOf, RecordingWriter } from './recording-writer';

export interface RecordingRequest {
  person: PersonId;
  yes: RecordedNote['yes'];
  microphone: string;
  transcribe: boolean;
}

/** Why there is no note: the microphone didn't open, or it heard no speech. */
export type RecordingProblem = MicrophoneProblem | 'silence';

/** One recording at a time, from the yes to the finished note. */
export class NoteRecorder {
  state = $state<'idle' | 'starting' | 'recording' | 'finishing'>('idle');
  problem = $state<RecordingProblem>();
  seconds = $state(0);
  /** How loud the microphone's sound is, from 0 to 1. */
  level = $state(0);
  segmentsKept = $state(0);
  /** The words of the latest segment. */
  heard = $state('');
  microphoneLabel = $state('');
  readonly wakeLock = new WakeLock();
  #stopping = new AbortController();

  /**
   * Records one note. `onnote` gets it before the recorder is idle again, so no other screen shows
   * in between.
   */
  async record(request: RecordingRequest, onnote: (id: NoteId) => Promise<void>): Promise<void> {
    if (this.state !== 'idle') return;
    this.state = 'starting';
    this.problem = undefined;
    this.seconds = 0;
    this.level = 0;
    this.segmentsKept = 0;
    this.heard = '';
    this.#stopping = new AbortController();
    this.wakeLock.hold();
    const id = newNoteId(request.person);
    try {
      if (await navigator.locks.request(lockNameOf(id), () => this.#run(id, request))) {
        await onnote(id);
      }
    } finally {
      this.wakeLock.release();
      this.state = 'idle';
    }
  }

  stop(why: Ending = 'stopped'): void {
    if (this.state === 'recording') this.state = 'finishing';
    this.#stopping.abort(why);
  }

  /** Runs the recording to its end, and returns whether it left a note. */
  async #run(id: NoteId, request: RecordingRequest): Promise<boolean> {
    const writer = await RecordingWriter.begin(id, request.yes, () => this.stop('unsaved'));
    const ending = await this.#listen(writer, request).catch((error: unknown) => {
      console.error(error);
      this.problem = captureProblem(error);
    });
    if (ending && !writer.isEmpty) {
      this.state = 'finishing';
      await save(() => writer.finish(ending));
      return true;
    }
    if (ending === 'lost') this.problem ??= 'lost';
    else if (ending === 'failed') this.problem ??= 'other';
    else this.problem ??= 'silence';
    await writer.discard();
    return false;
  }

  async #listen(
    writer: RecordingWriter,
    { microphone: device, transcribe }: RecordingRequest,
  ): Promise<Ending> {
    const { signal } = this.#stopping;
    const { listen } = await import('$lib/engines/transcription/listen');
    const microphone = await openMicrophone(device);
    // The user may have gone elsewhere while the browser asked for the microphone.
    if (signal.aborted || document.hidden) {
      closeMicrophone(microphone);
      return 'left';
    }
    this.state = 'recording';
    this.microphoneLabel = labelOfMicrophone(microphone);
    signal.addEventListener('abort', () => closeMicrophone(microphone));

    const ending = await new Promise<Ending>((onEnd, reject) => {
      listen({
        microphone,
        transcribe,
        onEnd,
        onLevel: (level, seconds) => {
          this.level = level;
          this.seconds = seconds;
        },
        onSegment: (segment, audio) => {
          this.heard = textOf(segment.words);
          void writer.keep(segment, audio).then(() => (this.segmentsKept += 1));
        },
        onUnfinished: (next) => void writer.keepUnfinished(next),
      }).then((listening) => {
        if (signal.aborted) void listening.stop();
        else signal.addEventListener('abort', () => void listening.stop());
      }, reject);
    });
    // A model that died is worth telling of, even when the user went on to stop the recording.
    return signal.aborted && ending !== 'failed' ? (signal.reason as Ending) : ending;
  }
}
