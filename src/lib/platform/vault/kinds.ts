/** Every kind of record, and how backups, exports, counts and removals treat it. */

export interface KindRules {
  /**
   * `with-person`: filed under somebody's id, and restored with them. `cards` and `settings`:
   * restored when the user ticks them. `always`: a list that every restore adds to. `never`: not in
   * a backup.
   */
  backup: 'with-person' | 'cards' | 'settings' | 'always' | 'never';
  /** Left out of the exports that have no lock. */
  isSound?: true;
  /** What stays when its person is removed: all of it, or these fields. It must name nobody. */
  outlivesRemoval?: 'whole' | readonly string[];
  /** The manifest repeats this record's `name`, to say whose it was if it can't be read. */
  hasName?: true;
  /**
   * The records are read after People has opened, since there can be thousands and that screen
   * needs none.
   */
  isReadLater?: true;
  /** Unsaved typing changes with every key, and so has no history. */
  isTyping?: true;
}

export const KINDS = {
  person: { backup: 'with-person', hasName: true },
  draft: { backup: 'with-person', hasName: true },
  photos: { backup: 'with-person' },
  tries: { backup: 'with-person', isReadLater: true },
  reports: { backup: 'with-person' },
  note: { backup: 'with-person', isReadLater: true },
  questions: { backup: 'with-person', isReadLater: true },
  typing: { backup: 'with-person', isTyping: true },
  'day-plan': { backup: 'with-person' },
  'group-seat': { backup: 'with-person' },
  voice: { backup: 'with-person', isSound: true },
  clip: { backup: 'with-person', isSound: true },
  // Part of a request outlives a removal, so that a No still finds its person, who may come back
  // from a backup.
  'consent-request': { backup: 'with-person', outlivesRemoval: ['id', 'token', 'answer'] },
  'used-card': { backup: 'with-person', outlivesRemoval: 'whole' },
  ledger: { backup: 'with-person', outlivesRemoval: ['at'] },
  history: { backup: 'with-person', outlivesRemoval: ['edits', 'mergedInto'], isReadLater: true },

  'spare-card': { backup: 'cards', hasName: true },
  settings: { backup: 'settings' },
  'practice-days': { backup: 'always' },
  withdrawn: { backup: 'always' },
  'unplaced-nos': { backup: 'always' },
  'answered-requests': { backup: 'always' },

  // A copy in a file would outlive the days for which it was promised.
  audio: { backup: 'never', isSound: true },
  // These belong to one phone, or need the user's yes again on another.
  lock: { backup: 'never' },
  earbud: { backup: 'never' },
  enhanced: { backup: 'never' },
  'event-end': { backup: 'never' },
  'hand-over': { backup: 'never' },
  'unfinished-tour': { backup: 'never' },
  recent: { backup: 'never' },
  'kept-lists': { backup: 'never' },
  describing: { backup: 'never' },
  additions: { backup: 'never' },
  'last-backup': { backup: 'never' },
  'backup-reminder': { backup: 'never' },
  'backup-passphrase': { backup: 'never' },
  device: { backup: 'never' },
} as const satisfies Record<string, KindRules>;

export type KindName = keyof typeof KINDS;

/**
 * The rules for a kind. One that this release doesn't know, stored by a later one, is never backed
 * up.
 */
export function rulesOf(kind: string): KindRules {
  return Object.hasOwn(KINDS, kind) ? KINDS[kind as KindName] : { backup: 'never' };
}
