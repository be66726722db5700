/**
 * Reads a business card, a name badge or an e-mail's signature. It is about one person, although a firm, a
 * building and a town on it all look like names.
 */
import { keysOf } from '$lib/core/words/tokens';
import {
  hasSeveralWords,
  isFullName,
  isNamelike,
  REASONS,
  type PastedLine,
  type LineVerdict,
} from './pasted-line';

const MOST_CARD_LINES = 16;
const MOST_BADGE_LINES = 7;
/** Matches what is printed on a name badge before anybody's name is. */
const BADGE_PRINT =
  /^(?:VISITOR|DELEGATE|SPEAKER|EXHIBITOR|ATTENDEE)$|\b(?:my name is|My [Nn]ame [Ii]s|MY NAME IS):?$/;

const isBadge = (lines: readonly PastedLine[]): boolean =>
  lines.length <= MOST_BADGE_LINES &&
  lines.some(({ text }) => BADGE_PRINT.test(text)) &&
  lines.filter(({ guess }) => guess === 'name').length <= 1 &&
  !lines.some(({ isMarked }) => isMarked);

/** Whether the lines have one person's contacts at most, and no run of known names. */
function isCard(lines: readonly PastedLine[]): boolean {
  const contacts = lines.filter(({ guess }) => guess === 'contact');
  const emails = lines.filter(({ text }) => /\S@/.test(text));
  // A letter is often signed with the name that its signature begins with.
  const known = lines.filter(
    (line, at) =>
      line.guess === 'name' && hasSeveralWords(line) && line.name !== lines[at + 1]?.name,
  );
  const described = known.filter((line) => lines[lines.indexOf(line) + 1]?.guess === 'words');
  // A chat's members can have numbers between them, but a card's all come after its names.
  const firstContact = lines.findIndex(({ guess }) => guess === 'contact');
  const hasLaterNames = lines.slice(firstContact).some(isFullName);
  const hasOneHolder = known.length <= 1 || (known.length === 2 && described.length === 1);
  const isShaped = hasOneHolder && (emails.length === 1 || !hasLaterNames);
  return (
    contacts.length > 0 &&
    emails.length <= 1 &&
    isShaped &&
    (lines.some(({ guess }) => guess === 'words') ||
      (emails.length === 1 && contacts.length > 1)) &&
    !lines.some(({ isMarked }) => isMarked)
  );
}

/** The likeliest name: the one in the e-mail address, a known one, or one with a role below it. */
function holderOf(lines: readonly PastedLine[]): PastedLine | undefined {
  const all = lines.map(({ text }) => text.toLowerCase()).join(' ');
  const mailbox = /(\S{1,64})@/.exec(all)?.[1] ?? '';
  const weightOf = (line: PastedLine): number =>
    4 * Number(hasSeveralWords(line)) +
    3 * Number(keysOf(line.name).some((key) => key.length > 2 && mailbox.includes(key))) +
    2 * Number(line.guess === 'name') +
    Number(lines[lines.indexOf(line) + 1]?.guess === 'words');
  return lines.filter(isNamelike).toSorted((a, b) => weightOf(b) - weightOf(a))[0];
}

/** What each line of a card is, or undefined if the lines are no card. */
export function readCard(lines: readonly PastedLine[]): LineVerdict[] | undefined {
  const holder =
    lines.length <= MOST_CARD_LINES && (isCard(lines) || isBadge(lines)) && holderOf(lines);
  if (!holder) return undefined;
  const top = lines.indexOf(holder);
  // Below the numbers and addresses there is only small print.
  const end = lines.findIndex(({ guess }, at) => at > top && guess === 'contact');
  return lines.map(({ guess }, at) => {
    if (at === top) return 'person';
    return REASONS[guess] ?? (at > top && (at < end || end < 0) ? 'words' : 'not-a-person');
  });
}
