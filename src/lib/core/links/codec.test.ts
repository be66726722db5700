import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyTaps } from '../../../../tests/support/taps';
import { readLink, routeFor } from './codec';
import { decodeEnvelope, encodeEnvelope } from './envelope';

const SEEDED = { seed: 16, numRuns: 500 };
const ALL_KINDS = ['request', 'answer', 'cards'];
const linkTo = (payload) => `https://example.org/halo/hi${routeFor(payload)}`;
const read = (text) => readLink(text, ALL_KINDS);

/** Any UTF-16 unit, lone surrogates too, with plenty from the scripts that are packed. */
const unit = fc
  .oneof(fc.nat(0x80), fc.integer({ min: 0x8f0, max: 0xb10 }), fc.nat(0xffff))
  .map((code) => String.fromCharCode(code));
const text = fc.string({ unit, maxLength: 60, size: 'medium' });
const name = text.filter((value) => value.trim() !== '');
const token = fc.stringMatching(/^[\w-]{12}$/);
const cues = fc.record({
  clothes: text,
  hair: text,
  glasses: text,
  voice: text,
  build: text,
  beard: text,
  walk: text,
});
const card = fc.record({
  token,
  name,
  note: text,
  whereMet: text,
  cues,
  tappedTraits: anyTaps,
  relation: fc.option(fc.record({ is: fc.constantFrom('wife', 'son'), to: token })),
});
const payloads = fc.oneof(
  fc.record({ kind: fc.constant('answer'), token, yes: fc.boolean(), learns: fc.boolean() }),
  fc.record({
    kind: fc.constant('request'),
    token,
    locale: fc.constantFrom('en', 'hi', 'gu'),
    namesCondition: fc.boolean(),
    terms: fc.record({ name, line: text, isChild: fc.boolean(), keepLastSeen: fc.boolean() }),
  }),
  fc.record({
    kind: fc.constant('cards'),
    cards: fc.uniqueArray(card, { minLength: 1, maxLength: 3, selector: (one) => one.token }),
  }),
);
const forAnyLink = (...rest) => {
  const check = rest.pop();
  const property = fc.property(payloads, ...rest, (payload, ...values) => {
    check(linkTo(payload), payload, ...values);
  });
  fc.assert(property, SEEDED);
};
const placeInFragment = (link, number) => {
  const start = link.indexOf('#') + 1;
  return start + (number % (link.length - start));
};

describe('any link', () => {
  it('carries any text unchanged, in runs that a messenger leaves whole', () => {
    forAnyLink((link, payload) => {
      expect(read(link)).toEqual({ payload });
      expect(link).toMatch(/#[\w-]+[a-z\d]$/);
      expect(link).not.toMatch(/\w{101}/);
    });
  });

  it('opens inside a message, after punctuation, and across a line break anywhere', () => {
    const breaks = fc.constantFrom('\n', '\r\n', ' ', '\n> ', '%0A', '\u200b');
    const endings = fc.constantFrom('.', '।', ')', '\nthanks', '-', ' #win');
    forAnyLink(fc.nat(), breaks, endings, (link, payload, number, gap, ending) => {
      const place = number % link.length;
      const message = `Here's #1: (${link.slice(0, place)}${gap}${link.slice(place)}${ending}`;
      expect(read(message)).toEqual({ payload });
    });
  });

  it('says that it is incomplete wherever it is cut, whatever words follow', () => {
    const words = fc.constantFrom('', '…', `\n${'SEE YOU SOON '.repeat(40)}`);
    forAnyLink(fc.nat(), words, (link, _, number, after) => {
      expect(read(link.slice(0, placeInFragment(link, number)) + after)).toEqual({
        problem: 'cut',
      });
    });
  });

  it('never decodes to another valid link when damaged', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.stringMatching(/^[\w#. -]{0,6}$/)), {
      minLength: 1,
      maxLength: 4,
    });
    forAnyLink(damage, (link, payload, edits) => {
      const damaged = edits.reduce((current, [number, removed, added]) => {
        const place = placeInFragment(link, number);
        return current.slice(0, place) + added + current.slice(place + removed);
      }, link);
      expect(read(damaged).payload ?? payload).toEqual(payload);
    });
  });
});

describe('a refused link names its cause', () => {
  const answer = { kind: 'answer', token: 'AAAAAAAAAAAA', yes: true, learns: true };
  const link = linkTo(answer);
  const [page, fragment] = link.split('#');
  const rewrapped = (change) =>
    `${page}#${encodeEnvelope({ ...decodeEnvelope(fragment), ...change })}`;
  const terms = { name: 'Sam', line: 'Sam.', isChild: false, keepLastSeen: false };
  const request = { kind: 'request', token: answer.token, locale: 'en', terms };

  it.each([
    ['altered', link.replace('QUFB', 'QUFC')],
    ['altered', link.replace('#a2', '#a1')],
    ['altered', rewrapped({ body: 'AAAA' })],
    ['altered', linkTo({ ...request, terms: { ...terms, name: 'a'.repeat(61) } })],
    ['newer', rewrapped({ version: 3 })],
    ['newer', rewrapped({ mark: 'z' })],
    ['too-long', link + 'a'.repeat(8192)],
    ['cut', page],
    ['wrong-kind', linkTo(request)],
    ['no-link', 'See https://example.org/#top'],
    ['no-link', ''],
  ])('%s (%#)', (problem, message) => {
    expect(readLink(message, ['answer'])).toEqual({ problem });
  });

  it('but an answer is found under the request that it quotes', () => {
    expect(readLink(`> ${linkTo(request)}\n${link}`, ['answer'])).toEqual({ payload: answer });
  });
});

it('Hindi and Gujarati make a link hardly longer than English', () => {
  const lengthWith = (letter) => {
    const terms = { name: 'A', line: letter.repeat(200), isChild: false, keepLastSeen: false };
    return routeFor({ kind: 'request', token: 'AAAAAAAAAAAA', locale: 'en', terms }).length;
  };
  for (const letter of ['क', 'ક']) expect(lengthWith(letter) - lengthWith('k')).toBeLessThan(3);
});

const fixture = (file) => JSON.parse(readFileSync(`tests/fixtures/links/${file}`, 'utf8'));

it.each(readdirSync('tests/fixtures/links'))('%s still opens', (file) => {
  const { link, payload } = fixture(file);
  expect(read(link)).toMatchObject({ payload });
});

it.each([
  ['its # encoded', (link) => link.replace('#', '%23')],
  [
    'inside another address',
    (link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C`,
  ],
  ['encoded twice', (link) => encodeURIComponent(encodeURIComponent(link))],
  ['with a soft line break', (link) => `${link.slice(0, -9)}=\r\n${link.slice(-9)}`],
])('reads an answer that a mail program left with %s', (_, rewrite) => {
  const { link, payload } = fixture('answer-1.json');
  expect(read(rewrite(link))).toEqual({ payload: { ...payload, learns: false } });
});
