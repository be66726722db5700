/** Cuts sound into chunks of speech: at pauses, and at a quiet moment when somebody talks on. */
import type { Span } from './segment';
import { framesIn, joinSound, loudnessOf, secondsIn } from './sound';

/** Silero's own thresholds: a voice must be likely to start, and unlikely to stop. */
const VOICE_STARTS = 0.5;
const VOICE_GOES_ON = 0.35;
/** Longer than a breath in the middle of a sentence. */
const PAUSE = framesIn(0.6);
/** Soft consonants come before and after what the detector hears. */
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
/** A dip this wide, to each side, is a gap between words and not the hush before a "p" or "t". */
const DIP = 2;

export interface Clip extends Span {
  sound: Float32Array;
}

export interface Chunk {
  /** What is kept. Chunks' own clips never overlap. */
  own: Clip;
  /** What the model reads: the same, and the overlap at any cut. */
  heard: Clip;
  /** It ends at a cut, and the next chunk goes on from there. */
  isCut: boolean;
}

/** Places are counts of frames from the start of the recording. */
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
    if (!this.#speech && voice < VOICE_STARTS) return void this.#forgetBefore(this.#now - LEAD);

    const start = this.#oldest;
    const speech = (this.#speech ??= { start, heardFrom: start, voiceUntil: 0, voiceFrames: 0 });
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
