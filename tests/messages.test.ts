import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { messageEntries } from './support/messages';

const areas = readdirSync('messages');
const textsOf = (message) =>
  typeof message === 'string' ? [message] : Object.values(message[0].match);
const inputsOf = (message) =>
  new Set(
    textsOf(message)
      .join()
      .match(/\{\w+\}/g),
  );
const hasWords = (text) => /\p{L}/u.test(text.replace(/\{\w+\}|Halo/g, ''));
const english = messageEntries('en');

it('every area is compiled, and no key stands twice', () => {
  const settings = JSON.parse(readFileSync('project.inlang/settings.json', 'utf8'));
  const compiled = settings['plugin.inlang.messageFormat'].pathPattern.map(
    (path) => path.split('/')[2],
  );
  expect(compiled.toSorted()).toEqual(areas.toSorted());
  const keys = english.map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

it('every message is used', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file) && !/paraglide|\.test\./.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join();
  const used = new Set(source.match(/(?<=\bm\.)\w+/g));
  expect(english.map(([key]) => key).filter((key) => !used.has(key))).toEqual([]);
});

describe.each([
  ['hi', /\p{Script=Devanagari}/u, /\p{Script=Gujarati}/u],
  ['gu', /\p{Script=Gujarati}/u, /\p{Script=Devanagari}/u],
])('%s', (locale, ownScript, otherScript) => {
  const messages = Object.fromEntries(messageEntries(locale));

  it('has every message, with the same inputs', () => {
    const shape = (entries) =>
      Object.fromEntries(entries.map(([key, message]) => [key, inputsOf(message)]));
    expect(shape(Object.entries(messages))).toEqual(shape(english));
  });

  it('leaves none in English or in the wrong script', () => {
    const wrong = Object.entries(messages).filter(([, message]) =>
      textsOf(message).some(
        (text) => otherScript.test(text) || (hasWords(text) && !ownScript.test(text)),
      ),
    );
    expect(wrong).toEqual([]);
  });
});

describe.each(['hi', 'gu'])('a message in %s', (locale) => {
  const messages = Object.fromEntries(messageEntries(locale));
  const labelled = (words) =>
    english.filter(([, text]) => text === words).map(([key]) => messages[key]);

  it("that names a control takes that control's own label", () => {
    const wrong = english.filter(([key, message]) =>
      [...textsOf(message)[0].matchAll(/[“"](.+?)[”"]/g)].some(([, words]) => {
        const labels = labelled(words);
        return (
          labels.length > 0 && !labels.some((label) => textsOf(messages[key])[0].includes(label))
        );
      }),
    );
    expect(wrong.map(([key]) => key)).toEqual([]);
  });

  it('has no ending split from what is inserted, and none of the words that read wrongly', () => {
    const misread =
      /\} (ને|નો|ની|નું|નાં?|માં|થી)(?![\p{L}\p{M}])|હાથી|ધ્રુજારી|થોભ(?!\p{M})|कैमरे को पक्का|नमूना लोग|आपका जोड़ा|किससे पहचानें|(?<![\p{L}\p{M}])(ना कह|ના કહેશ)/u;
    expect(
      Object.values(messages)
        .flatMap(textsOf)
        .filter((text) => misread.test(text)),
    ).toEqual([]);
  });
});
