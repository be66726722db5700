import { expect, it } from 'vitest';
import { recipientsIn } from './recipients';

it.each([
  ['Cc: "Ito, Ben" <b@example.org>; Ana Silva <a@example.org>', ['Ito, Ben', 'Ana Silva']],
  ['Silva, Ana <a@example.org>; सीता <s@example.org>', ['Silva, Ana', 'सीता']],
  ['office@example.org, Ana <a@example.org>,', ['', 'Ana']],
  ['Ana, accounts, a@example.org', undefined],
])('reads the recipients of %s', (line, names) => {
  expect(recipientsIn(line)?.map(({ name }) => name)).toEqual(names);
});
