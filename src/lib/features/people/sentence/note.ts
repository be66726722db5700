import { hasTag, trimEnd, type SentenceWord } from './words';

const isGlue = (word: SentenceWord): boolean =>
  hasTag(word, 'opener', 'subject', 'is', 'and', 'article', 'their', 'wears', 'but', 'marksPerson');

/** The stretches of words that no rule took. */
function leftovers(words: SentenceWord[]): SentenceWord[][] {
  const stretches: SentenceWord[][] = [[]];
  for (const word of words) {
    if (word.taken) stretches.push([]);
    else stretches.at(-1)?.push(word);
  }
  return stretches.filter((stretch) => !stretch.every(isGlue));
}

/** "and he is my neighbour" and "ये मेरे पड़ोसी हैं" come down to the relation. */
function withoutLooseEnds(stretch: SentenceWord[]): SentenceWord[] {
  const start = stretch.findIndex((word) => {
    const introduces =
      hasTag(word, 'opener', 'subject') && hasTag(word.after, 'is', 'my', 'opener');
    const isContraction = hasTag(word, 'opener', 'subject') && /'s$/.test(word.key);
    const isRelative =
      hasTag(word, 'relative') || (hasTag(word, 'opener') && hasTag(word, 'subject'));
    return !(
      introduces ||
      isContraction ||
      isRelative ||
      hasTag(word, 'and', 'but', 'is') ||
      (hasTag(word, 'opener') && !word.after)
    );
  });
  return trimEnd(
    stretch.slice(Math.max(start, 0)),
    (word) =>
      hasTag(word, 'and', 'but', 'subject') ||
      (hasTag(word, 'is') && hasTag(word.before, 'relation', 'subject')),
  );
}

/** Whatever is left, in the order in which it was said. */
export function noteFrom(words: SentenceWord[]): string {
  return leftovers(words)
    .map(withoutLooseEnds)
    .filter((stretch) => stretch.length > 0)
    .map((stretch, index) => {
      const text = stretch.map(
        (word, at) => word.text + (at < stretch.length - 1 ? word.stop : ''),
      );
      // "my neighbour Sam from upstairs" closes up around the name.
      const joint = hasTag(stretch[0], 'link', 'at') && stretch[0]?.before ? ' ' : ', ';
      return (index > 0 ? joint : '') + text.join(' ');
    })
    .join('');
}
