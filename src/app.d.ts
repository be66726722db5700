declare namespace App {
  /** How far a screen had got, as kept in an entry of the history by `way-back.svelte.ts`. */
  interface Progress {
    /** The part at which the tour began, and how many parts it has moved on since. */
    tour?: { firstPart: number; steps: number };
    /** The ids of the sample people whom the guided minute named, once it is over. */
    namedInMinute?: string[];
    /** The round of Practice that is under way. */
    round?: import('$lib/features/practice/round/round').RoundState;
  }
}
