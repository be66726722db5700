/** Turns the words read from each chunk into segments. */
import type { Chunk, Clip } from './chunker';
import { joinAtSeam } from './seam';
import { confidenceOf, type Segment, type TimedWord } from './segment';
import { spread, type Untimed } from './word-times';

interface Draft {
  clip: Clip;
  words: TimedWord[];
}

export interface SpokenSegment {
  segment: Segment;
  sound: Float32Array;
}

function segmentOf({ clip: { start, end, sound }, words: drafted }: Draft): SpokenSegment {
  const words = spread(drafted, { start, end });
  return { segment: { start, end, words, confidence: confidenceOf(words) }, sound };
}

export class Transcript {
  /** A chunk that ended at a cut. Its last words are settled by the next chunk. */
  #held: Draft | undefined;

  /** Takes the reading of a chunk, and gives the segments that it completes. */
  add(chunk: Chunk, read: readonly Untimed[]): SpokenSegment[] {
    const drafts = this.#draft(chunk, read);
    this.#held = chunk.isCut ? drafts.pop() : undefined;
    return drafts.map(segmentOf);
  }

  /** The segments to come, as they stand: the one that is held, and the sound not yet read. */
  unfinished(unread: Clip): SpokenSegment[] {
    const drafts = [this.#held ?? [], { clip: unread, words: [] }].flat();
    return drafts.map(segmentOf);
  }

  #draft({ own, heard }: Chunk, read: readonly Untimed[]): Draft[] {
    const words = spread(read, heard);
    if (!this.#held) return [{ clip: own, words }];
    const [before, after] = joinAtSeam(this.#held.words, words, own.start);
    return [
      { clip: this.#held.clip, words: before },
      { clip: own, words: after },
    ];
  }
}
