/** Turns the words read from each chunk into segments, and into the words heard so far. */
import type { Chunk, Clip } from './chunker';
import { revise } from './revise';
import { joinAtSeam } from './seam';
import { confidenceOf, textOf, type Segment, type Span, type Word } from './segment';
import { spread, type Untimed } from './word-times';

interface Draft {
  clip: Clip;
  words: Word[];
}

export class Transcript {
  /** The words that are in no segment yet. */
  hearing: Word[] = [];
  /** A chunk that ended at a cut. Its last words are settled by the next chunk. */
  #held: Draft | undefined;

  /** Takes a reading of a chunk that is still under way. */
  preview(chunk: Chunk, read: readonly Untimed[]): void {
    this.hearing = this.#draft(chunk, read).flatMap(({ clip, words }) => this.#timed(words, clip));
  }

  /** Takes the reading of a finished chunk, and gives the segments that it completes. */
  add(chunk: Chunk, read: readonly Untimed[]): { segment: Segment; sound: Float32Array }[] {
    const drafts = this.#draft(chunk, read);
    this.#held = chunk.isCut ? drafts.pop() : undefined;
    const finished = drafts.map(({ clip: { start, end, sound }, words: drafted }) => {
      const words = this.#timed(drafted, { start, end });
      return { segment: { start, end, words, confidence: confidenceOf(words) }, sound };
    });
    this.hearing = this.#held ? this.#timed(this.#held.words, chunk.own) : [];
    return finished;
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

  /** Words that were shown already keep their times, and take the newer reading's confidence. */
  #timed(words: readonly Word[], span: Span): Word[] {
    const shown = this.hearing.filter(({ start, end }) => start >= span.start && end <= span.end);
    return revise(shown, textOf(words), span).map((word, place) => ({
      ...word,
      confidence: words[place]?.confidence ?? 0,
    }));
  }
}
