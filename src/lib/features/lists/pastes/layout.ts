/**
 * Decides what each line is, from the guesses at it and at its neighbours. Names that are known for
 * sure show how the text is laid out, and the doubtful lines are read by that layout.
 */
import { isEverydayWord } from '$lib/core/words/introductions/lexicon';
import { keysOf } from '$lib/core/words/tokens';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { readCard } from './card';
import { withDictionaryGuesses } from './dictionaries';
import {
  hasSeveralWords,
  isFullName,
  isNamelike,
  REASONS,
  type PastedLine,
  type LineVerdict,
} from './pasted-line';
import { withNamesVouchedFor, withRolesInDoubt } from './vouching';

/**
 * `marked`: the people have numbers or bullets. `described`: each has lines of their own below them,
 * as on a staff page or a card. `plain`: a name to a line.
 */
interface Layout {
  kind: 'marked' | 'described' | 'plain';
  /** The known names have more than one word. */
  hasFullNames: boolean;
  /** Each person has a block of lines, with an empty line before it. */
  hasGaps: boolean;
  /** The lines on which names fall, if each person has the same number of lines. */
  beat: Set<PastedLine> | undefined;
  /** The text has buttons or the like in it, and so was copied from a screen. */
  hasFurniture: boolean;
  /** Each known name has a line below it that could be a role. */
  hasRoles: boolean;
  /** A button or a contact ends each person's lines, and so no name follows other words. */
  hasEndings: boolean;
  /** Some lines have numbers or bullets, and most of those are no names. */
  hasAgenda: boolean;
  /** The lines that are there more than once. */
  repeated: Set<string>;
}

const couldBeRole = (line?: PastedLine): boolean =>
  line?.guess === 'words' || line?.guess === 'possible-name';
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

const MOST_LINES_EACH = 6;
const FEWEST_FOR_PATTERN = 3;

/** Whether most blocks begin with a name, and the lines below those are mostly no known names. */
function isInBlocks(lines: readonly PastedLine[]): boolean {
  const firsts = lines.filter(
    (line, at) => (at === 0 || line.isAfterGap) && lines[at + 1]?.isAfterGap === false,
  );
  const others = lines.slice(1).filter(({ isAfterGap }) => !isAfterGap);
  const named = firsts.filter(isFullName);
  return (
    named.length > 1 &&
    named.length >= 0.6 * firsts.length &&
    shareOf(others, ({ guess }) => guess === 'name') < 0.25 &&
    (others.length <= firsts.length || shareOf(others, isNamelike) < 0.8)
  );
}

/** Whether the lines below some names are roles: mostly no names, or single words that few are called. */
function areRoles(below: readonly PastedLine[]): boolean {
  const isPlainlyRole = (line: PastedLine): boolean =>
    !isNamelike(line) && line.guess !== 'heading';
  // A short list of names may take turns between whole names and first names by chance.
  const areBareWords =
    below.length >= FEWEST_FOR_PATTERN &&
    !below.some(hasSeveralWords) &&
    shareOf(below, ({ guess }) => guess === 'possible-name' || guess === 'words') > 0.6;
  return areBareWords || (below.length > 1 && shareOf(below, isPlainlyRole) >= 0.5);
}

/** Finds the even step between the known names, where other words fill the lines between them. */
function beatOf(lines: readonly PastedLine[], known: number[]): Set<PastedLine> | undefined {
  const whole = known.filter((at) => isFullName(lines[at]));
  const anchors = whole.length > 0 ? whole : known;
  const first = anchors[0] ?? lines.findIndex(isFullName);
  for (let step = 2; step <= MOST_LINES_EACH && first >= 0; step++) {
    const isOnBeat = (at: number): boolean => (at - first) % step === 0;
    const named = lines.flatMap((line, at) =>
      isOnBeat(at) && lines[at + 1] && (line.guess === 'name' || isFullName(line)) ? at : [],
    );
    // Above and below the people stand the page's own lines, which keep no beat.
    const beats = 1 + ((named.at(-1) ?? 0) - (named[0] ?? 0)) / step;
    // Without two known names to show it, the beat must have no gap.
    const isEven =
      known.length > 1
        ? named.length > 0.75 * beats
        : named.length === beats && beats >= FEWEST_FOR_PATTERN;
    // Chance hardly ever puts three known names at even steps of more than two.
    const isTelling = step > 2 && anchors.length >= FEWEST_FOR_PATTERN && anchors.length === beats;
    const below = named.flatMap((at) => lines[at + 1] ?? []);
    if (
      isEven &&
      anchors.every(isOnBeat) &&
      (areRoles(below) || (isTelling && !below.every(isFullName)))
    )
      return new Set(lines.filter((_, at) => isOnBeat(at)));
  }
  return undefined;
}

function layoutOf(lines: readonly PastedLine[]): Layout {
  const placesOf = (test: (line: PastedLine) => boolean): number[] =>
    lines.flatMap((line, at) => (test(line) ? at : []));
  const known = placesOf(({ guess }) => guess === 'name');
  const models = known.length > 0 ? known : placesOf(isNamelike);
  const isDescribed = (at: number): boolean => {
    const next = lines[at + 1];
    return !!next && !next.isAfterGap && !isNamelike(next) && next.guess !== 'heading';
  };
  const hasGaps = isInBlocks(lines);
  const beat = hasGaps ? undefined : beatOf(lines, known);

  const marked = lines.filter(({ isMarked }) => isMarked);
  // One odd line below the only known name doesn't make a long list of names a staff page.
  const isDescribedList = shareOf(models, isDescribed) >= 0.5 && shareOf(lines, isNamelike) < 0.75;
  const kinds = [
    marked.length > 1 && shareOf(marked, isNamelike) >= 0.5 && 'marked',
    (hasGaps || !!beat || isDescribedList) && 'described',
  ] as const;
  const repeats = [...groupedBy(lines, ({ text }) => [text])].filter(([, same]) => same.length > 1);
  return {
    kind: kinds.find((kind) => kind !== false) ?? 'plain',
    hasFullNames: shareOf(models, (at) => !!lines[at] && hasSeveralWords(lines[at])) > 0.6,
    hasGaps,
    beat,
    hasFurniture: lines.some(({ guess }) => guess === 'furniture'),
    hasRoles: shareOf(models, (at) => couldBeRole(lines[at + 1])) > 0.7,
    hasEndings:
      known.length > 1 &&
      known.slice(1).every((at) => ['furniture', 'contact'].includes(lines[at - 1]?.guess ?? '')),
    hasAgenda: marked.length > 1 && shareOf(marked, isNamelike) < 0.5,
    repeated: new Set(repeats.map(([text]) => text)),
  };
}

/** A line with what stands around it. */
interface Setting {
  line: PastedLine;
  next: PastedLine | undefined;
  /** What the line before was taken for. Undefined for the first. */
  before: LineVerdict | undefined;
  /** The text of the nearest person above. */
  owner: string | undefined;
  /** The texts of all the people above. */
  found: ReadonlySet<string>;
}

/** Whether a line is one word in the plural, such as "Reserves", which heads those below it. */
const isPlural = ({ guess, text }: PastedLine): boolean =>
  guess !== 'name' && /^\P{Z}+[^aiu\s]s$/u.test(text);

/** Among names, a single word such as "Mum" is one more, and one such as "Tenors" heads the next. */
function wordsAmongNames(
  line: PastedLine,
  next: PastedLine | undefined,
  layout: Layout,
): LineVerdict {
  if (!/^\P{Ll}\P{Z}*$/u.test(line.text)) return 'words';
  const headsNames = layout.hasFullNames && isFullName(next) && !isEverydayWord(line.text);
  return headsNames ? 'heading' : 'person';
}

function inPlainList({ line, next, owner, found }: Setting, layout: Layout): LineVerdict {
  // A call lists somebody again for their second device or their shared screen.
  if (layout.hasFurniture && found.has(line.text) && hasSeveralWords(line)) return 'repeat';
  // Where the numbered lines are mostly no names, they are an agenda or the like.
  if (line.isMarked && line.guess !== 'name' && layout.hasAgenda) return 'not-a-person';
  const isOnTop = owner === undefined || line.isAfterGap || (layout.hasFullNames && isPlural(line));
  const isOddOneOut = layout.hasFullNames && !hasSeveralWords(line) && line.guess !== 'name';
  if (isOddOneOut && layout.hasFurniture) return 'not-a-person';
  if (line.guess === 'words') return isOnTop ? 'heading' : wordsAmongNames(line, next, layout);
  return isOnTop && isOddOneOut && next ? 'heading' : 'person';
}

function inMarkedList({ line, next, owner }: Setting): LineVerdict {
  if (line.isMarked || line.guess === 'name') return 'person';
  if (owner === undefined || (next?.isMarked && line.isAfterGap)) return 'heading';
  if (next?.isMarked && isPlural(line)) return 'heading';
  if (line.guess === 'possible-name') return 'person';
  return line.isAfterGap || !next ? 'message' : 'words';
}

/** Whether a doubtful line has the shape of the known names, and isn't a label that recurs. */
function isShapedLikeName({ line, next }: Setting, layout: Layout): boolean {
  if (layout.repeated.has(line.text) && next?.text !== line.text) return false;
  // Among whole names, "Oslo, Norway" is a place.
  if (layout.hasFullNames && /^[^\s,]+, /.test(line.text)) return false;
  return !layout.hasFullNames || (hasSeveralWords(line) && !/^\p{Ll}/u.test(line.text));
}

/** Whether a doubtful line stands where the known names do. */
function standsLikeName({ line, next, before, owner }: Setting, layout: Layout): boolean {
  if (layout.beat) return layout.beat.has(line) && !!next;
  const below = next?.isAfterGap ? undefined : next?.guess;
  if (layout.hasGaps) return (line.isAfterGap || !owner) && !!below && below !== 'name';
  if (line.isAfterGap) return true;
  if (layout.hasEndings && before === 'words' && below !== 'words') return false;
  if (before === 'person') return !layout.hasRoles;
  // A firm's name has a role above it, and an address or the next person below.
  const isFirm = before === 'words' && [undefined, 'contact', 'name'].includes(below);
  return !(isFirm && layout.hasRoles);
}

/** Whether a known name is somebody's. A first name alone may be a town or a role. */
function fitsIn({ line, next }: Setting, { beat, hasRoles }: Layout): boolean {
  if (hasSeveralWords(line) || next?.guess === 'words') return true;
  return beat ? beat.has(line) && !!next : !hasRoles;
}

function inDescribedList(setting: Setting, layout: Layout): LineVerdict {
  const { line, next, before, owner, found } = setting;
  // A page often gives a name twice: for the photo and below it, or under two headings.
  if (found.has(line.text) && hasSeveralWords(line)) return 'repeat';
  if (before === 'person' && line.name === owner) return 'words';
  const isTitle = before === undefined && (isNamelike(next) || next?.isAfterGap);
  // Somebody's story often begins with their name.
  if (before === 'words' && line.name !== line.text && line.name === owner) return 'words';
  if (line.guess === 'name' && fitsIn(setting, layout)) return 'person';
  const isDoubtful = isNamelike(line) && !isTitle;
  if (isDoubtful && isShapedLikeName(setting, layout) && standsLikeName(setting, layout))
    return 'person';
  return owner === undefined || isSetApart(setting, layout) ? 'heading' : 'words';
}

/** Whether a line begins a new part of the page, and so isn't about the person above. */
function isSetApart({ line, next, before }: Setting, { hasGaps }: Layout): boolean {
  return line.isAfterGap && (hasGaps || isNamelike(next)) && before !== 'person';
}

const READERS = { plain: inPlainList, marked: inMarkedList, described: inDescribedList };

/** Whether a line is the initials or the caption that stands for the photo of the person below. */
function isPicture({ text, guess }: PastedLine, next?: PastedLine): boolean {
  if (!next || !isNamelike(next) || text === next.text) return false;
  const words = keysOf(next.text);
  const initials = words.map(([letter]) => letter).join('');
  if (/^\p{Lu}{1,3}$/u.test(text)) return text[0]?.toLowerCase() === initials[0];
  return words.length > 1 && text.endsWith(` ${next.text}`) && guess === 'words';
}

export function verdictsOn(read: readonly PastedLine[]): LineVerdict[] {
  const vouched = withNamesVouchedFor(read);
  // A card is read without the dictionaries, to which its firm and its town may be names.
  const card = readCard(vouched);
  if (card) return card;

  const lines = withDictionaryGuesses(withRolesInDoubt(vouched));
  // A gap after every line tells nothing.
  const isDoubleSpaced = lines.length > 3 && lines.slice(1).every(({ isAfterGap }) => isAfterGap);
  const pictures = lines.map((line, at) => !line.isMarked && isPicture(line, lines[at + 1]));
  const shown = lines.map((line, at): PastedLine => {
    const guess = pictures[at - 1] ? 'name' : line.guess;
    const isAfterGap = line.isAfterGap && !isDoubleSpaced;
    return { ...line, isAfterGap, guess: pictures[at] ? 'furniture' : guess };
  });
  const layout = layoutOf(shown);
  const verdicts: LineVerdict[] = [];
  const found = new Set<string>();
  let owner: string | undefined;
  for (const [at, line] of shown.entries()) {
    const setting = { line, next: shown[at + 1], before: verdicts.at(-1), owner, found };
    const verdict = REASONS[line.guess] ?? READERS[layout.kind](setting, layout);
    if (verdict === 'person') {
      owner = line.text;
      found.add(owner);
    }
    verdicts.push(verdict);
  }
  return verdicts;
}
