/** What the privacy page declares. A browser test holds the built site to the page as rendered. */
import { m } from '$lib/paraglide/messages';

export interface Disclosure {
  title?: () => string;
  text: () => string;
  /** The exact addresses, keys or headers that the words are about. */
  names?: readonly string[];
}

export const REQUESTS: readonly Disclosure[] = [
  { title: m.privacy_files, text: m.privacy_files_more },
  {
    title: m.privacy_update,
    text: m.privacy_update_more,
    names: ['GET /service-worker.js', 'GET /_app/version.json'],
  },
  { title: m.privacy_speech, text: m.privacy_speech_more },
  { title: m.privacy_enhanced, text: m.privacy_enhanced_more, names: ['POST /relay/v1'] },
];

export const OTHER_WAYS_OUT: readonly Disclosure[] = [
  { title: m.privacy_dictation, text: m.privacy_dictation_more },
  { title: m.privacy_voices, text: m.privacy_voices_more },
  { title: m.privacy_links, text: m.privacy_links_more },
  { title: m.privacy_backups, text: m.privacy_backups_more },
];

export const STORES: readonly Disclosure[] = [
  { title: m.privacy_vault, text: m.privacy_vault_more, names: ['IndexedDB halo'] },
  { title: m.privacy_learned, text: m.privacy_learned_more },
  { title: m.privacy_clips, text: m.privacy_clips_more },
  { title: m.privacy_notes, text: m.privacy_notes_more },
  { title: m.privacy_lock, text: m.privacy_lock_more },
  { title: m.privacy_look, text: m.privacy_look_more, names: ['localStorage halo-look'] },
  {
    title: m.privacy_overflow,
    text: m.privacy_overflow_more,
    names: ['localStorage halo-overflow'],
  },
  { title: m.privacy_cards, text: m.privacy_cards_more, names: ['sessionStorage halo-cards'] },
  { title: m.privacy_caches, text: m.privacy_caches_more },
  {
    title: m.privacy_tab,
    text: m.privacy_tab_more,
    names: ['sessionStorage sveltekit:scroll', 'sessionStorage sveltekit:snapshot'],
  },
];

/** One line for each sort of page. `/app/` stands for every screen under it. */
export const PAGES: readonly Disclosure[] = [
  { names: ['/'], text: m.privacy_page_home },
  { names: ['/try/'], text: m.privacy_page_try },
  { names: ['/app/'], text: m.privacy_page_app },
  { names: ['/consent/'], text: m.privacy_page_consent },
  { names: ['/helper/'], text: m.privacy_page_helper },
  { names: ['/lab/'], text: m.privacy_page_lab },
  { names: ['/privacy/', '/terms/', '/safety/', '/404.html'], text: m.privacy_page_words },
];

/**
 * The security headers that the page declares. They are written out, not imported from the server,
 * so that loosening a rule there fails the test.
 */
export const HEADERS: readonly Disclosure[] = [
  {
    text: m.privacy_header_policy,
    names: [
      "Content-Security-Policy: default-src 'none'; connect-src 'self'; form-action 'none'; frame-ancestors 'none'",
    ],
  },
  { text: m.privacy_header_opener, names: ['Cross-Origin-Opener-Policy: same-origin'] },
  {
    text: m.privacy_header_permissions,
    names: ['Permissions-Policy: camera=(self), microphone=(self), geolocation=()'],
  },
  { text: m.privacy_header_referrer, names: ['Referrer-Policy: no-referrer'] },
  { text: m.privacy_header_types, names: ['X-Content-Type-Options: nosniff'] },
];
