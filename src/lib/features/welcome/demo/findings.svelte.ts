import type { Person } from '$lib/core/people/person';
import type { Caption } from '$lib/features/whisper/screen/captions';

/** How many reads in a row make a No match count: as many as it takes to name somebody. */
const READS_TO_COUNT = 5;
const PEOPLE_TO_NAME = 2;

/** What the real models have made of the demo camera so far. */
export class Findings {
  named = $state.raw<Person['id'][]>([]);
  sawNoMatch = $state(false);
  #unmatchedReads = 0;

  get complete(): boolean {
    return this.named.length >= PEOPLE_TO_NAME && this.sawNoMatch;
  }

  see(caption: Caption | undefined): void {
    this.#unmatchedReads = caption?.state === 'no-match' ? this.#unmatchedReads + 1 : 0;
    if (this.#unmatchedReads >= READS_TO_COUNT) this.sawNoMatch = true;
    const id = caption?.state === 'confident' && caption.person?.id;
    if (id && !this.named.includes(id)) this.named = [...this.named, id];
  }
}
