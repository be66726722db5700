/** The words of one language, by the part that they play. Each list is separated by spaces. */
export interface SentenceVocabulary {
  /** Starts a sentence and adds nothing: "this", "meet", "um". */
  opener: string;
  /** Comes beside a name: "called". */
  naming: string;
  /** Part of a name, at its start: "Dr". */
  title: string;
  /** Part of a name, at its end: "ji". */
  respect: string;
  relation: string;
  place: string;
  clothes: string;
  hair: string;
  glasses: string;
  voice: string;
  /** Describes a cue. A colour can also be a surname. */
  colour: string;
  quality: string;
  /** Changes what a cue means, so it stays with it: "never", "sometimes". */
  caveat: string;
  /** Leads up to a cue, and adds nothing to it: "wears". */
  wears: string;
  /** The same, where the verb follows the cue: "पहनते". */
  worn: string;
  met: string;
  /** Goes with "met", and adds nothing to the place: "first". */
  withMet: string;
  /** Stands before a place: "at". */
  at: string;
  /** Stands after a place: "में". */
  within: string;
  /** Stands after an owner: "के". */
  owns: string;
  /** Any other preposition or postposition. */
  link: string;
  subject: string;
  my: string;
  their: string;
  is: string;
  and: string;
  article: string;
  /** Any other word that is not a name. */
  ordinary: string;
}

export type Role = keyof SentenceVocabulary;
