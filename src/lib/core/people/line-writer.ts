import { m } from '$lib/paraglide/messages';
import { languageOf } from '$lib/platform/i18n/languages';
import { fold, tidy } from '$lib/platform/i18n/text';
import type { LatestAnswer } from './consent';
import { LIMITS, type Details, type LineStyle } from './details';
import { inSecondPerson } from './second-person';

const END_MARKS = /[\s.।!,;:]+$/u;
/** "He is your neighbour" says no more than "your neighbour". */
const INTRODUCTION =
  /^(?:(?:(?:s?he|this|they) (?:is|are)|s?he['’]s|is) (?=(?:your|an?|the|from) )|(?:ये|यह|वो|वह|वे|આ|એ|તે|તેઓ) (?:हैं |है |છે )?(?=आपक|તમાર))/iu;
/** The verb that ends "आपके पड़ोसी हैं", but not the one in "आपके साथ काम करते हैं". */
const LAST_VERB = /(?<=^(?:आपक|તમાર)\S+ \S*[^\sેे]) (?:हैं|है|છે)$/u;
/** A note that starts with its own subject stands as a sentence, not after a comma. */
const SUBJECT = /^(?:you|s?he|they|his|her|their|आप|आपने|वो|वह|वे|ये|यह|उनक.|તમે|એ|તે|તેઓ)[ '’]/iu;
/** Words that have a capital only because they came first. Any other may be a name. */
const PLAIN_START =
  /^(?:An?|The|From|At|In|On|Old|Best|Met|Works|Lives|Runs|Teaches|Plays|Friend|Neighbou?r|Colleague|Cousin|Boss)(?= \P{Lu}|$)|^(?:From|Friend) /u;

/** The note without the name at either end: the line says that already. */
function withoutName(note: string, name: string): string {
  if (!name || name.length > LIMITS.name) return note;
  const names = [name, name.replace(/ .*/, '')]
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  return note
    .replace(new RegExp(`^(${names}) and you(?= )`, 'iu'), 'you and $1')
    .replace(
      new RegExp(
        `^(?:this is )?(?:${names})(?: जी| ભાઈ| બેન)?(?:[,:]? (?:- )?(?!\\p{Lu}|क[ाीे] )|$)`,
        'u',
      ),
      '',
    )
    .replace(new RegExp(`^(?:${names})(?: (?=is )|$)`, 'iu'), '')
    .replace(new RegExp(`(?<=^(?:your|आपक.|તમાર\\S+) [^\\s,]+),? (?:${names})$`, 'iu'), '');
}

function asHaloSaysIt(note: string, name: string): string {
  return withoutName(inSecondPerson(note.replace(END_MARKS, '')), name)
    .replace(INTRODUCTION, '')
    .replace(LAST_VERB, '')
    .replace(PLAIN_START, (word) => word.toLowerCase())
    .replace(/(?<=[.!?] )your?\b/g, capitalised);
}

function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Ends at a whole word where there is one, and never inside a character. */
function clipped(line: string): string {
  return `${line.slice(0, LIMITS.line - 1).replace(/ \S*$|\p{Surrogate}$/u, '')}…`;
}

/** Writes what Halo says for somebody, in the language of the note. */
export function writeLine(
  details: Pick<Details, 'name' | 'note' | 'whereMet'>,
  style: LineStyle,
): string {
  const name = tidy(details.name);
  const options = { locale: languageOf(tidy(details.note) || name) };
  const note = asHaloSaysIt(tidy(details.note), name);
  const whereMet = inSecondPerson(tidy(details.whereMet).replace(END_MARKS, ''));

  let who = note ? `${name}, ${note}` : name;
  if (SUBJECT.test(note)) who = `${m.line_short({ who: name }, options)} ${capitalised(note)}`;

  // A line that would be too long falls back to a shorter style.
  const short = m.line_short({ who }, options);
  const lines = [
    style === 'full' && whereMet && m.line_full({ who, whereMet }, options),
    style !== 'short' && m.line_warm({ who }, options),
    short,
  ];
  const line = lines.find((line) => line && line.length <= LIMITS.line) || clipped(short);
  return line.replace(/(?<=\?)[.।]|(?<=[^.]\.)\.(?= |$)/gu, '');
}

/** The same details, draft or person with the line brought up to date, unless it is `edited`. */
export function withLine<Holder extends Details>(details: Holder): Holder {
  const { line } = details;
  if (line.edited) return details;
  return { ...details, line: { ...line, text: writeLine(details, line.style) } };
}

/**
 * The details after an edit. A line that somebody has agreed to stays as it is until its own words
 * change.
 */
export function withLineAfterEdit(before: Details & LatestAnswer, after: Details): Details {
  const { line } = after;
  const hasSameWords =
    !before.line.edited &&
    !line.edited &&
    line.style === before.line.style &&
    tidy(after.name) === before.name &&
    tidy(after.note) === before.note;
  return before.consent && hasSameWords ? { ...after, line: before.line } : withLine(after);
}

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Whether a line says any word of this name, leaving aside those of `other`. */
export function saysName(line: string, name: string, other = ''): boolean {
  const [said, shared] = [wordsOf(line), wordsOf(other)];
  return wordsOf(name).some((word) => said.includes(word) && !shared.includes(word));
}
