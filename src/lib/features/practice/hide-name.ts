import { bareWords, withoutEnding, withoutRespect } from '$lib/core/words/name-parts';
import { soundsSame } from '$lib/core/words/sounds';
import { replaceWords } from '$lib/core/words/tokens';

export const BLANK = '…';

/**
 * Matches the scripts that put no spaces between words, in which a name can stand inside a longer
 * run.
 */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/**
 * The text with a blank for each part of the name, in any script. Initials give too little away to
 * hide.
 */
export function withoutName(text: string, name: string): string {
  const parts = bareWords(name);
  const hidden = parts.filter((part) => part.length > 1 || parts.length === 1);

  function givesAway(key: string): boolean {
    const stems = key
      .split('-')
      .flatMap((word) => [word, withoutEnding(word)])
      .map((word) => word.replaceAll("'", ''));
    return stems.some((stem) =>
      hidden.some((part) => soundsSame(stem, part) || soundsSame(withoutRespect(stem), part)),
    );
  }

  const spaced = parts
    .filter((part) => UNSPACED.test(part))
    .reduce((rest, part) => rest.replaceAll(part, BLANK), text);
  return replaceWords(spaced, ({ text: word, key }) => (givesAway(key) ? BLANK : word));
}
