/** The words of one language, by what they tell the rules. Each list is separated by spaces. */
export interface RecallVocabulary {
  /** Holds a sentence together, and is never an answer. */
  grammar: string;
  /** Stands for somebody, or for what is theirs: "she", "her". */
  pronoun: string;
  /** Stands for whoever speaks or listens: "I", "your". */
  speaker: string;
  /** A pronoun that begins a statement: "she". */
  subject: string;
  /** A pronoun that never begins a statement: "him". */
  object: string;
  /**
   * Denies, doubts or reports what follows, so the sentence may only be quoted whole: "not", "if".
   */
  caution: string;
  /** Joins two statements that each stand alone: "and". */
  and: string;
  /** Ties a statement to the one before: "but", "which". */
  tie: string;
  /** Ends a statement, where the verb comes last: "है". */
  closing: string;
  /** Joins two nouns into one thing: "का". */
  of: string;
  /** Comes before a name: "called". */
  naming: string;
  /** Greetings, weather and other small talk. */
  chat: string;
  /** Somebody in their life, or a pet. */
  relation: string;
  /** Worth asking about next time: health, work, study, trips, home, events and pastimes. */
  topic: string;
  /** A town or country. Capitals find the others, in scripts that have them. */
  place: string;
  /** A month, weekday, season or festival. */
  date: string;
  /** A time counted from the day of the note: "tomorrow". */
  nearby: string;
  /** Turns a unit into a time counted from the day of the note: "next", "ago". */
  pointer: string;
  /** Counts a date from the day of the note: "next" in "next June". */
  counts: string;
  weekday: string;
  /** Comes before a time: "on". */
  leadsToTime: string;
  /** Comes before a place: "from". */
  leadsToPlace: string;
  /** Stands between "name" and the name. */
  is: string;
  /** Tells what happened, though it doesn't look like a verb: "allergic". */
  event: string;
  unit: string;
  number: string;
}

export type WordTag = keyof RecallVocabulary;
