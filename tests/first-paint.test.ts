/** The language in which an address opens, which a script settles before anything is drawn. */
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';

const SCRIPT = readFileSync('static/first-paint.js', 'utf8');

function arrivalAt(path, saved, browser) {
  let opened = `/halo${path}#payload`;
  const { href, pathname, search, hash } = new URL(opened, 'https://example.org');
  runInNewContext(SCRIPT, {
    URL,
    addEventListener() {},
    localStorage: { getItem: () => JSON.stringify(saved) },
    navigator: { languages: [browser] },
    performance: { getEntriesByType: () => [{ type: 'navigate' }] },
    location: { href, pathname, search, hash, replace: (to) => (opened = to) },
    document: {
      documentElement: { dataset: {} },
      currentScript: { src: 'https://example.org/halo/first-paint.js' },
    },
  });
  return opened;
}

const setUp = (saved) => ({ theme: 'system', ...saved });

it.each([
  ['/gu/app/card/', setUp({ usedIn: 'gu' }), 'en-GB', '/gu/app/card/'],
  ['/app/card/', setUp({ usedIn: 'gu' }), 'en-GB', '/gu/app/card/'],
  ['/hi/app/answer/', setUp({ usedIn: 'en' }), 'gu-IN', '/app/answer/'],
  ['/app/answer/', setUp({ usedIn: 'gu', language: 'hi' }), 'en-GB', '/hi/app/answer/'],
  ['/app/card/', setUp(), 'gu-IN', '/gu/app/card/'],
  ['/gu/app/card/', null, 'en-GB', '/gu/app/card/'],
  ['/gu/helper/', setUp({ usedIn: 'en' }), 'en-GB', '/gu/helper/'],
  ['/app/', setUp({ usedIn: 'gu' }), 'hi-IN', '/hi/app/'],
])('%s, with %j saved and a browser in %s, opens as %s', (path, saved, browser, opened) => {
  expect(arrivalAt(path, saved, browser)).toBe(`/halo${opened}#payload`);
});
