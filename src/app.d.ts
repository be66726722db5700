declare namespace App {
  interface PageState {
    /** How many parts of the tour lie behind this entry of the history. */
    tourFirst?: number;
    tourSteps?: number;
    /** Made by Substep.svelte. */
    isSubstep?: true;
  }
}
