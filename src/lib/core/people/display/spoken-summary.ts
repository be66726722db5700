import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import type { Details } from '../details';
import { looksOf } from '../looks/look-wording';

/**
 * What is read aloud about somebody: their line, their looks and where they were met. The parts stay
 * separate, since each may be in its own language.
 */
export function spokenSummary(details: Details): string[] {
  const { line, whereMet } = details;
  const place = whereMet && m.met_at({ whereMet }, { locale: languageOf(whereMet) });
  return [line.text, looksOf(details).join(', '), place].filter(Boolean);
}
