import { afterEach, expect, it } from 'vitest';
import { writeLine } from '$lib/core/people/line/line-writer';
import { overwriteGetLocale } from '$lib/paraglide/runtime';
import { formatTime } from '$lib/platform/i18n/format';

afterEach(() => overwriteGetLocale(() => 'en'));

it.each(['hi', 'gu'])(
  'a time in %s begins with the time of day, and has no Latin letters',
  (locale) => {
    overwriteGetLocale(() => locale);
    expect(formatTime(new Date(2026, 0, 1, 3, 36).getTime())).toMatch(/^[^a-z\d]+ 3:36$/i);
  },
);

it("a line from a Latin name alone is in the screen's language", () => {
  overwriteGetLocale(() => 'gu');
  expect(writeLine({ name: 'Kiran', note: '', whereMet: '' }, 'warm')).toMatch(/^આ છે Kiran/);
});
