import { m } from '$lib/paraglide/messages';
import { locales } from '$lib/paraglide/runtime';
import { expect, it } from 'vitest';
import { LIMITS, lineFor } from './note-writer';

it.each(locales)("the example's line in %s is the one that the writer gives", (locale) => {
  const inLocale = (message) => message({}, { locale });
  expect(lineFor(inLocale(m.landing_note_name), inLocale(m.landing_note_example))).toBe(
    inLocale(m.landing_note_line),
  );
});

it('gives no line without a name, and a short one for a pasted book', () => {
  expect(lineFor('  ', 'my friend')).toBe('');
  expect(lineFor('Sam '.repeat(1e5), 'my friend '.repeat(1e5)).length).toBeLessThanOrEqual(
    LIMITS.line,
  );
});
