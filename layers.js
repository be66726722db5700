/** The architecture, which lint enforces. docs/architecture.md says what belongs in each folder. */

/** The folders of src/lib below the features, lowest first. Each may import only those before it. */
export const LAYERS = [
  'paraglide',
  'generated',

  'platform/collections',
  'platform/time',
  'platform/i18n',
  'platform/relay',
  'platform/device',
  'platform/vault',
  'platform/offline',

  'engines/face',
  'engines/recognition',
  'engines/transcription',
  'engines/portraits',

  'ui',

  'core/words',
  'core/traits',
  'core/settings',
  'core/lock',
  'core/people',
  'core/introductions',
  'core/links',
];

/**
 * The folders of src/lib/features, each with the other features that it may import. Every feature
 * may import every layer. Routes put features together, and need no entry here.
 */
export const FEATURES = {
  consent: [],
  enhanced: [],
  notes: [],
  // Find searches the notes too.
  find: ['notes'],
  // Practice asks the notes' questions, and Today picks people by Find.
  practice: ['find', 'notes'],
  // Words that fit no cue are kept as a note.
  describe: ['notes'],
  // A card isn't offered again for somebody who has said No.
  helper: ['consent'],
  // Two entries of a person are joined with all that these features hold about them.
  joining: ['consent', 'enhanced', 'helper', 'notes'],
  // A list can be a helper's cards, and keeps long text as a note.
  lists: ['helper', 'joining', 'notes'],
  // People and a person's page show what these features hold about somebody, and a group can undo
  // its list.
  people: ['consent', 'enhanced', 'find', 'helper', 'joining', 'lists', 'notes'],
  whisper: [],
  // The guided minute and the lab run Whisper mode's own parts.
  welcome: ['whisper'],
  lab: ['whisper'],
  // Backups and exports hold every feature's records.
  'your-data': [
    'consent',
    'describe',
    'enhanced',
    'helper',
    'joining',
    'lists',
    'notes',
    'practice',
    'welcome',
  ],
};
