import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import { inTodaysClothes } from '../day-plan';
import type { Details } from '../details';
import { looksOf } from '../looks/look-wording';
import { asCorrected } from '../looks/overruled';
import type { Person } from '../person';

/**
 * What is read aloud about somebody: their line, their looks and where they were met. The parts stay
 * separate, since each may be in its own language.
 */
export function spokenSummary(person: Details & Pick<Person, 'id'>): string[] {
  const { line, whereMet } = person;
  const place = whereMet && m.met_at({ whereMet }, { locale: languageOf(whereMet) });
  const looks = looksOf(asCorrected(inTodaysClothes(person)));
  return [line.text, looks.join(', '), place].filter(Boolean);
}
