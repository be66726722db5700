/**
 * The words of one language, by the part that they play. Each list is separated by spaces. A cue's
 * own list holds the words that are one by themselves: "parka", "bald", "limps".
 */
export interface SentenceVocabulary {
  clothes: string;
  hair: string;
  glasses: string;
  voice: string;
  build: string;
  beard: string;
  walk: string;
  /** Starts a sentence and adds nothing: "this", "meet", "um". */
  opener: string;
  /** Comes beside a name: "called". */
  naming: string;
  /** Near a word for "name", says that it isn't known: "forgot". */
  unsure: string;
  /** Whoever does this isn't the person: "introduced". */
  introduces: string;
  /** Part of a name, at its start: "Dr". */
  title: string;
  /** Part of a name, at its end: "ji". */
  respect: string;
  /** Its full stop ends no sentence. */
  abbreviation: string;
  /** Serves as a name: "Mum". */
  address: string;
  /** A listed word that is a name too: "Will", "Rose". */
  alsoName: string;
  relation: string;
  /** Has a name, and isn't the person. */
  pet: string;
  place: string;
  /** A part of the body. It is a cue when it is described, and otherwise says where one is. */
  body: string;
  /** Describes a cue or, standing alone, a build: "short". */
  size: string;
  /** Describes a cue. A colour can also be a surname. */
  colour: string;
  quality: string;
  /** A verb whose whole phrase is the cue: "walks with a stick". */
  manner: string;
  /** Stays with a cue: "sometimes". */
  caveat: string;
  /** Leads up to a cue, and adds nothing to it: "has", "always". */
  wears: string;
  /** The same, where the verb follows the cue: "पहनते". */
  worn: string;
  /** Whatever is beside it is clothing, listed or not: "wearing". */
  dresses: string;
  /** What is beside it is their work, and no cue: "sells hats". */
  trades: string;
  /** Joins a cue to what follows: "hair in a bun". */
  joins: string;
  /** Says that the cue after it isn't so: "never", "used". */
  denies: string;
  /** The same for the cue before it: "gone", "नहीं". */
  deniesAfter: string;
  /** Denies only an object: "shaved his beard". */
  removes: string;
  /** A denial reaches across it: "no longer", "not any". */
  filler: string;
  /** The past tense of a cue's verb. With `formerly` or `now`, the cue is over. */
  was: string;
  formerly: string;
  now: string;
  /** What follows is about somebody else: "unlike". */
  unlike: string;
  /** What follows is about the person again: "himself". */
  self: string;
  /** What follows is about whoever was just mentioned: "who". */
  relative: string;
  male: string;
  female: string;
  met: string;
  /** Goes with "met", and adds nothing to the place: "first". */
  withMet: string;
  /** Stands before a place, and isn't worth keeping: "at". */
  plainAt: string;
  /** Stands before a place: "at", "through". */
  at: string;
  /** Stands after a place: "में". */
  within: string;
  /** Stands after an owner: "के". */
  owns: string;
  /** Stands after whoever was met, or has something: "से", "को". */
  marksPerson: string;
  /** Any other preposition or postposition. */
  link: string;
  subject: string;
  /** The user, as a subject or an object. */
  speaker: string;
  knows: string;
  my: string;
  their: string;
  is: string;
  and: string;
  but: string;
  or: string;
  article: string;
  /** Any other word that is not a name. */
  ordinary: string;
}

export type Role = keyof SentenceVocabulary;
