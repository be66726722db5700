/** Turns sound into segments. It has no clock and touches no device, so it runs at any speed. */
import pLimit from 'p-limit';
import { packAudio, type SegmentAudio } from './audio';
import { Chunker, type Chunk } from './chunker';
import { loudnessDetector } from './loudness-detector';
import type { Segment } from './segment';
import { FRAME, framesIn, splitFrames } from './sound';
import type { SpeechModel } from './speech-model';
import { Transcript } from './transcript';

/**
 * The most sound that may wait for the model. Past this, chunks are kept without words until the
 * backlog is short again.
 */
const MAX_BACKLOG = framesIn(45);

/**
 * How often unbroken speech is handed over unfinished, and so about the most that a closed tab
 * loses. Each time costs a write of the note.
 */
const UNFINISHED_INTERVAL = framesIn(3);

export interface SegmentWithAudio {
  segment: Segment;
  audio: SegmentAudio;
}

export interface TranscriberEvents {
  /**
   * Called for each segment, in order. A segment has no words if the model gave none, fell far
   * behind or isn't in use.
   */
  onSegment(segment: Segment, audio: SegmentAudio): void;
  /**
   * Called every few seconds of unbroken speech, with the next one or two segments as they stand.
   * Each of them comes to `onSegment` later, finished.
   */
  onUnfinished?(next: SegmentWithAudio[]): void;
}

export class Transcriber {
  #model: SpeechModel;
  readonly #events: TranscriberEvents;
  readonly #onFailure: (error: unknown) => void;
  readonly #chunker = new Chunker();
  readonly #transcript = new Transcript();
  readonly #oneAtATime = pLimit(1);
  /** How many frames are waiting to be dealt with. */
  #backlog = 0;
  /** How many frames were dealt with since `onUnfinished` was last due. */
  #sinceUnfinished = 0;

  /** If `model` fails, `onFailure` is told, and the rest of the sound is kept without words. */
  constructor(model: SpeechModel, events: TranscriberEvents, onFailure: (error: unknown) => void) {
    this.#model = model;
    this.#events = events;
    this.#onFailure = onFailure;
  }

  /** Takes the next sound, in whole frames. The caller need not wait for the result. */
  hear(sound: Float32Array): Promise<void> {
    this.#backlog += Math.ceil(sound.length / FRAME);
    return this.#inTurn(async () => {
      const voices = await this.#ask((model) => model.detectVoice(sound));
      for (const [index, frame] of splitFrames(sound).entries()) {
        this.#backlog--;
        const chunk = this.#chunker.push(frame, voices[index] ?? 0);
        if (chunk) await this.#write(chunk);
        this.#sinceUnfinished++;
        // A cut gives words worth keeping, and outdates what was handed over before.
        if (chunk?.isCut || this.#sinceUnfinished >= UNFINISHED_INTERVAL) this.#tellUnfinished();
      }
    });
  }

  /** Resolves once everything that was heard has gone to `onSegment`. */
  finish(): Promise<void> {
    return this.#inTurn(async () => {
      const chunk = this.#chunker.flush();
      if (chunk) await this.#write(chunk);
    });
  }

  async #write(chunk: Chunk): Promise<void> {
    const isBehind = this.#backlog > MAX_BACKLOG;
    const read = isBehind ? [] : await this.#ask((model) => model.transcribe(chunk.heard.sound));
    for (const { segment, sound } of this.#transcript.add(chunk, read)) {
      this.#events.onSegment(segment, packAudio(sound));
    }
  }

  #tellUnfinished(): void {
    this.#sinceUnfinished = 0;
    const unread = this.#chunker.underWay;
    if (!unread) return;
    const next = this.#transcript.unfinished(unread);
    this.#events.onUnfinished?.(
      next.map(({ segment, sound }) => ({ segment, audio: packAudio(sound) })),
    );
  }

  async #ask<T>(question: (model: SpeechModel) => Promise<T>): Promise<T> {
    try {
      return await question(this.#model);
    } catch (error) {
      this.#model = loudnessDetector();
      this.#onFailure(error);
      return question(this.#model);
    }
  }

  /**
   * Runs jobs one at a time, and only logs their errors: a listener that throws must not stop the
   * rest of the recording.
   */
  #inTurn(job: () => Promise<void>): Promise<void> {
    return this.#oneAtATime(job).catch(console.error);
  }
}
