/** What a word can tell the rules that pick a gap. Each tag names a list of the vocabularies. */
export type RecallTag =
  /** Holds a sentence together, and is never an answer. */
  | 'grammar'
  /** Stands for somebody, or for what is theirs: "she", "my". */
  | 'pronoun'
  /** Leaves a line unfinished when it comes last: "if", "not". */
  | 'joining'
  /** Joins two nouns into one thing: "का". */
  | 'of'
  /** Comes before a name: "called". */
  | 'naming'
  /** Stands between "name" and the name. */
  | 'is'
  /** Greetings, weather and other small talk. */
  | 'chat'
  /** Somebody in their life, or a pet. */
  | 'relation'
  /** Tells news: "moving". */
  | 'verb'
  /** Worth asking about next time: health, work, study, trips, home, events and pastimes. */
  | 'topic'
  /** A town or country. Capitals find the others, in scripts that have them. */
  | 'place'
  /** A month, weekday, season or festival. */
  | 'date'
  /** Makes a date one that soon passes: "next", "Tuesday". */
  | 'passing'
  /** A time counted from the day of the note: "tomorrow". */
  | 'nearby'
  /** Turns a unit into a time counted from the day of the note: "next", "ago". */
  | 'pointer'
  /** Comes before a time: "on". */
  | 'leadsToTime'
  /** Comes before a place: "from". */
  | 'leadsToPlace'
  | 'unit'
  | 'number'
  /** Hindi or Gujarati in Latin letters. */
  | 'romanised';
