/** Each kind that platform/vault/kinds.ts lists, with its schema and what the user calls it. */
import { LOCK } from '$lib/core/lock/lock-record';
import { GROUP_SEAT } from '$lib/core/people/circles/seats';
import { CLIP } from '$lib/core/people/clips/clips';
import { WITHDRAWN } from '$lib/core/people/consent/withdrawals';
import { DAY_PLAN } from '$lib/core/people/day-plan';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { ADDITIONS } from '$lib/core/people/limits';
import { PERSON } from '$lib/core/people/person';
import { RECENT } from '$lib/core/people/recent';
import { REPORTS } from '$lib/core/people/reports/reports';
import { PRACTICE_DAYS, TRIES } from '$lib/core/people/tries';
import { ANSWER } from '$lib/core/settings/earbud/earbud.svelte';
import { EVENT_END } from '$lib/core/settings/event-mode';
import { SETTINGS } from '$lib/core/settings/settings';
import { HAND_OVER } from '$lib/features/consent/hand-over';
import { ANSWERED, UNPLACED_NOS } from '$lib/features/consent/link-answers';
import { REQUEST } from '$lib/features/consent/requests';
import { BOOKMARKS } from '$lib/features/describe/bookmarks';
import { LEDGER } from '$lib/features/enhanced/ledger';
import { ENHANCED } from '$lib/features/enhanced/mode';
import { VOICE } from '$lib/features/enhanced/voices';
import { SPARE_CARD, USED_CARD } from '$lib/features/helper/cards';
import { KEPT_LISTS } from '$lib/features/lists/undo/kept-lists';
import { AUDIO } from '$lib/features/notes/audio';
import { NOTE } from '$lib/features/notes/note';
import { QUESTIONS } from '$lib/features/notes/questions';
import { UNFINISHED_TOUR } from '$lib/features/welcome/tour/unfinished';
import { m } from '$lib/paraglide/messages';
import { DEVICE, HISTORY } from '$lib/platform/vault/history';
import { rulesOf, type KindName, type KindRules } from '$lib/platform/vault/kinds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { LAST_BACKUP, REMINDER_DISMISSED } from './backup/last-backup';
import { LAST_PASSPHRASE } from './backup/last-passphrase';

/** Each kind and its label, by name. A kind with no label is one of the "other records". */
const BY_NAME: Record<KindName, [kind: RecordKind<unknown>, label?: () => string]> = {
  person: [PERSON, m.data_details],
  draft: [DRAFT, m.data_drafts],
  photos: [PHOTOS, m.data_photos],
  tries: [TRIES, m.data_tries],
  reports: [REPORTS, m.data_reports],
  note: [NOTE, m.notes_title],
  questions: [QUESTIONS, m.data_questions],
  audio: [AUDIO, m.data_audio],
  typing: [TYPING, m.data_typing],
  'day-plan': [DAY_PLAN],
  'group-seat': [GROUP_SEAT, m.seats_title],
  recent: [RECENT],
  'kept-lists': [KEPT_LISTS],
  describing: [BOOKMARKS],
  'unfinished-tour': [UNFINISHED_TOUR],
  clip: [CLIP, m.data_clips],
  voice: [VOICE, m.enhanced_voice],
  'consent-request': [REQUEST, m.data_requests],
  'spare-card': [SPARE_CARD, m.cards_spare],
  ledger: [LEDGER, m.ledger],
  settings: [SETTINGS, m.data_settings],
  lock: [LOCK, m.lock_title],
  'used-card': [USED_CARD],
  'practice-days': [PRACTICE_DAYS],
  withdrawn: [WITHDRAWN],
  'unplaced-nos': [UNPLACED_NOS],
  'answered-requests': [ANSWERED],
  earbud: [ANSWER],
  enhanced: [ENHANCED],
  'event-end': [EVENT_END],
  'hand-over': [HAND_OVER],
  additions: [ADDITIONS],
  'last-backup': [LAST_BACKUP],
  'backup-reminder': [REMINDER_DISMISSED],
  'backup-passphrase': [LAST_PASSPHRASE],
  history: [HISTORY],
  device: [DEVICE],
};

export const RECORD_KINDS = Object.values(BY_NAME).map(([kind]) => kind);

export const labelOf = ({ name }: RecordKind<unknown>): (() => string) =>
  BY_NAME[name][1] ?? m.data_other;

export function kindsBackedUp(...ways: KindRules['backup'][]): RecordKind<unknown>[] {
  return RECORD_KINDS.filter(({ name }) => ways.includes(rulesOf(name).backup));
}

export const BACKED_UP_KINDS = kindsBackedUp('with-person', 'cards', 'settings', 'always');
