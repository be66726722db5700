import { m } from '$lib/paraglide/messages';
import { locales, type Locale } from '$lib/paraglide/runtime';

/** Each language, named in its own script. */
export function languageOptions(): { value: Locale; label: string; lang: Locale }[] {
  return locales.map((locale) => ({
    value: locale,
    label: m.language_name({}, { locale }),
    lang: locale,
  }));
}
