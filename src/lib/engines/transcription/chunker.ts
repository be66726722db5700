/** Cuts sound into chunks of speech: at pauses, and at a quiet moment when somebody talks on. */
import type { Span } from './segment';
import { framesIn, joinSound, loudnessOf, secondsIn } from './sound';

/**
 * The chance of a voice at which speech starts, and the lower one at which it goes on. Both are
 * Silero's own thresholds.
 */
const VOICE_STARTS = 0.5;
const VOICE_GOES_ON = 0.35;
/** The silence that ends a chunk. It is longer than a breath in the middle of a sentence. */
const PAUSE = framesIn(0.6);
/**
 * The sound that is kept before and after a voice, since the detector misses soft consonants there.
 */
const LEAD = framesIn(0.3);
const TAIL = framesIn(0.2);
/** Less voice than this is a knock or a cough, for which the model would make up a word. */
const MIN_VOICE = framesIn(0.2);
/** A cut falls in this range. Longer chunks would be slower to read, and later to be saved. */
const MIN_LENGTH = framesIn(6);
const MAX_LENGTH = framesIn(11);
/** Both chunks hear this far past a cut: a few words, to join them by. */
const MIN_OVERLAP = framesIn(1);
const MAX_OVERLAP = framesIn(1.6);
/**
 * Loudness is measured over this many frames to each side, so that a dip is a gap between words and
 * not the hush before a "p" or "t".
 */
const DIP = 2;

export interface Clip extends Span {
  sound: Float32Array;
}

export interface Chunk {
  /** The sound that is kept. Chunks' own clips never overlap. */
  own: Clip;
  /** The sound that the model reads: the chunk's own, and the overlap at any cut. */
  heard: Clip;
  /** It ends at a cut, and the next chunk goes on from there. */
  isCut: boolean;
}

/**
 * The stretch of speech that is under way. Its places are counts of frames from the start of the
 * recording.
 */
interface Speech {
  start: number;
  heardFrom: number;
  voiceUntil: number;
  voiceFrames: number;
}

export class Chunker {
  /** Only the frames that a chunk may yet need. */
  #frames: Float32Array[] = [];
  #now = 0;
  #speech: Speech | undefined;

  /** Takes the next frame, and the chance that it is a voice. */
  push(frame: Float32Array, voice: number): Chunk | undefined {
    this.#frames.push(frame);
    this.#now++;
    if (!this.#speech && voice < VOICE_STARTS) {
      this.#forgetBefore(this.#now - LEAD);
      return undefined;
    }

    const start = this.#oldest;
    this.#speech ??= { start, heardFrom: start, voiceUntil: 0, voiceFrames: 0 };
    const speech = this.#speech;
    if (voice >= VOICE_GOES_ON) {
      speech.voiceUntil = this.#now;
      speech.voiceFrames++;
    }
    if (this.#now - speech.voiceUntil >= PAUSE) return this.flush();
    return this.#now - speech.start >= MAX_LENGTH + MAX_OVERLAP ? this.#cut(speech) : undefined;
  }

  /** Ends the chunk that is under way. */
  flush(): Chunk | undefined {
    if (!this.#speech) return;
    const { start, heardFrom, voiceUntil, voiceFrames } = this.#speech;
    const end = Math.min(this.#now, voiceUntil + TAIL);
    const chunk =
      voiceFrames < MIN_VOICE
        ? undefined
        : { own: this.#clip(start, end), heard: this.#clip(heardFrom, end), isCut: false };
    this.#forgetBefore(end);
    this.#speech = undefined;
    return chunk;
  }

  /** The sound of the chunk that is under way, once it is sure to be speech. */
  get underWay(): Clip | undefined {
    const speech = this.#speech;
    if (!speech || speech.voiceFrames < MIN_VOICE) return undefined;
    return this.#clip(speech.start, this.#now);
  }

  #cut(speech: Speech): Chunk {
    const { start, heardFrom } = speech;
    const cut = this.#quietest(start + MIN_LENGTH, start + MAX_LENGTH);
    const heard = this.#clip(heardFrom, this.#quietest(cut + MIN_OVERLAP, cut + MAX_OVERLAP));
    const own = this.#clip(start, cut);
    speech.start = cut;
    speech.heardFrom = this.#quietest(cut - MAX_OVERLAP, cut - MIN_OVERLAP);
    speech.voiceFrames = Math.max(speech.voiceFrames, MIN_VOICE);
    this.#forgetBefore(speech.heardFrom);
    return { own, heard, isCut: true };
  }

  #quietest(from: number, to: number): number {
    const loudness = Array.from({ length: to - from }, (_, index) =>
      loudnessOf(this.#clip(from + index - DIP, from + index + DIP).sound),
    );
    return from + loudness.indexOf(Math.min(...loudness));
  }

  #clip(from: number, to: number): Clip {
    const sound = joinSound(this.#frames.slice(from - this.#oldest, to - this.#oldest));
    return { start: secondsIn(from), end: secondsIn(to), sound };
  }

  #forgetBefore(place: number): void {
    this.#frames.splice(0, place - this.#oldest);
  }

  get #oldest(): number {
    return this.#now - this.#frames.length;
  }
}
