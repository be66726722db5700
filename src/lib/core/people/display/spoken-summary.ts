import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import { cuesOf, type Details } from '../details';

/**
 * What is read aloud about somebody: their line, their cues and where they were met. The parts stay
 * separate, since each may be in its own language.
 */
export function spokenSummary(details: Details): string[] {
  const { line, whereMet } = details;
  const place = whereMet && m.met_at({ whereMet }, { locale: languageOf(whereMet) });
  return [line.text, cuesOf(details).join(', '), place].filter(Boolean);
}
