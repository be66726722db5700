type Sample<Field extends string> = Readonly<Record<Field, number>>;

interface Entry<Field extends string> {
  at: number;
  sample: Sample<Field>;
}

/** The latest samples of a signal, which can be read at any time between them. */
export class RingBuffer<Field extends string> {
  #entries: Entry<Field>[] = [];
  /** Where the oldest entry is, and so where the next one goes once the ring is full. */
  #oldest = 0;

  constructor(private readonly capacity: number) {}

  /** Adds a sample, unless it is no newer than the last. */
  push(at: number, sample: Sample<Field>): void {
    if (!(at > (this.#entry(this.#entries.length - 1)?.at ?? -Infinity))) return;
    if (this.#entries.length < this.capacity) this.#entries.push({ at, sample });
    else {
      this.#entries[this.#oldest] = { at, sample };
      this.#oldest = (this.#oldest + 1) % this.capacity;
    }
  }

  /**
   * The signal at a given time, interpolated between samples and clamped to the first or last.
   * Undefined while the buffer is empty.
   */
  sampleAt(at: number): Sample<Field> | undefined {
    const count = this.#countUpTo(at);
    const before = this.#entry(count - 1);
    const after = this.#entry(count);
    if (!before || !after) return (before ?? after)?.sample;
    const share = (at - before.at) / (after.at - before.at);
    const blend: Record<Field, number> = { ...before.sample };
    for (const field in blend) blend[field] += (after.sample[field] - blend[field]) * share;
    return blend;
  }

  /** The samples taken after `from` and up to `to`, oldest first. */
  between(from: number, to: number): Entry<Field>[] {
    const first = this.#countUpTo(from);
    return Array.from({ length: this.#countUpTo(to) - first }).flatMap(
      (_, index) => this.#entry(first + index) ?? [],
    );
  }

  /** The entry at an index counted by age, where 0 is the oldest. */
  #entry(index: number): Entry<Field> | undefined {
    const { length } = this.#entries;
    return index >= 0 && index < length
      ? this.#entries[(this.#oldest + index) % length]
      : undefined;
  }

  #countUpTo(at: number): number {
    let count = this.#entries.length;
    while ((this.#entry(count - 1)?.at ?? -Infinity) > at) count--;
    return count;
  }
}
