/** How each kind of record is joined. A kind that isn't listed here doesn't compile. */
import { GROUP_SEAT, seatLabel, type GroupSeat } from '$lib/core/people/circles/seats';
import { CLIP, type StoredClip } from '$lib/core/people/clips/clips';
import { DAY_PLAN, type DayPlan } from '$lib/core/people/day-plan';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { REPORTS } from '$lib/core/people/reports/reports';
import { TRIES, type Try } from '$lib/core/people/tries';
import { REQUEST, type ConsentRequest } from '$lib/features/consent/requests';
import { LEDGER } from '$lib/features/enhanced/ledger';
import { VOICE } from '$lib/features/enhanced/voices';
import { USED_CARD } from '$lib/features/helper/cards';
import { AUDIO } from '$lib/features/notes/audio';
import { NOTE, passagesIn, shortId, type Note } from '$lib/features/notes/note';
import { QUESTIONS, type NoteQuestion } from '$lib/features/notes/questions';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import type { KindName } from '$lib/platform/vault/kinds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Joining } from './joining';
import { fields, keepMine, members, single, text, unspoken, type JoinRule } from './rules';

/** How the records of one kind are joined. A side that lacks the record gives undefined. */
export interface KindJoin<T = unknown> {
  kind: RecordKind<T>;
  join(mine: T | undefined, theirs: T | undefined, path: string, joining: Joining): T | undefined;
  /** What follows the person's id in a record's id, where an older version filed it otherwise. */
  placeOf?(value: T): string;
  /** A free place for a second record, when both sides have one at `place`. */
  placeBeside?(place: string): string;
}

const joined = <T>(rules: KindJoin<T>): KindJoin => rules;

/** A record that is a list. With no members left, it is removed. */
function list<T>(rule: JoinRule<T[]>, order?: (a: T, b: T) => number): JoinRule<T[] | undefined> {
  return (mine, theirs, path, joining) => {
    const all = rule(mine ?? [], theirs ?? [], path, joining);
    if (all.length === 0) return [mine, theirs].find((side) => side?.length === 0);
    return order && all !== mine ? all.toSorted(order) : all;
  };
}

const keepBeside = (_: unknown, path: string, joining: Joining): void =>
  void joining.keptBeside.add(path);

const noteInWords = (note: Note): string =>
  passagesIn(note)
    .map((passage) => passage.text)
    .join(' ') || m.notes_title();

const questionInWords = ({ prompt, answer }: NoteQuestion): string => `${prompt} ${answer}`;

type Seated = Pick<DayPlan, 'seat' | 'layout'> & { group?: string };

/** A seat as its plan calls it, with its group if it has one. */
function seatInWords({ seat, layout, group }: Seated): string {
  if (seat === null || !layout) return '';
  return seatLabel(layout, seat) + (group ? ` (${group})` : '');
}

/** Each side's seat is named in that side's own layout. */
const seatRule = (mine: Seated, theirs: Seated): JoinRule<number | null> =>
  single({ label: m.join_seat, words: (seat) => seatInWords(seat === mine.seat ? mine : theirs) });

const planFields = (mine: DayPlan, theirs: DayPlan): JoinRule<DayPlan> =>
  fields<DayPlan>({
    until: keepMine,
    wearing: text(m.today_wearing),
    seat: seatRule(mine, theirs),
    layout: unspoken,
  });

const groupSeatFields = (mine: GroupSeat, theirs: GroupSeat): JoinRule<GroupSeat> =>
  fields<GroupSeat>({
    group: keepMine,
    seat: seatRule(mine, theirs),
    layout: unspoken,
  });

const wholeGroupSeat = single<GroupSeat | undefined>({ label: m.join_seat, words: seatInWords });

const wholePlan = single<DayPlan | undefined>(
  { label: m.today_wearing, words: ({ wearing }) => wearing },
  (mine, theirs) => ((theirs?.until ?? 0) > (mine?.until ?? 0) ? theirs : (mine ?? theirs)),
);

function joinRequests(
  mine: ConsentRequest | undefined,
  theirs: ConsentRequest | undefined,
  _: string,
  { terms }: Joining,
): ConsentRequest | undefined {
  if (!mine || !theirs) return mine ?? (theirs && { ...theirs, id: terms.id });
  // A request that either side has closed is closed, and a No to it stands.
  const answer = theirs.answer === 'no' ? 'no' : (mine.answer ?? theirs.answer);
  return { ...mine, terms: theirs.terms && mine.terms, answer };
}

/** Every text in a form's fields. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

/** Two unsaved texts become one. What was typed into another entry's details goes into a note. */
const joinTyping: JoinRule<string | undefined> = (mine, theirs, path, joining) => {
  const [here, there] = [parsed(mine), parsed(theirs)];
  if (typeof here === 'string' && typeof there === 'string')
    return here.includes(there) ? mine : JSON.stringify(`${here}\n${there}`);
  if (mine === undefined && !(joining.isMerge && path === 'typing/details')) return theirs;

  const { before, ...typed } = Object(there) as Record<string, unknown>;
  const known = new Set(['', ...textsIn(before), ...textsIn(here)]);
  for (const text of textsIn(typed).filter((one) => !known.has(one)))
    joining.leftovers.push({ label: m.data_typing(), text });
  return mine;
};

/** The person's own record and photos, which person-rules.ts and answer-and-face.ts join. */
const THE_PERSON = 'the-person';
/** A record that is filed under nobody, so that two entries never each have one. */
const NOBODYS = 'nobodys';

const KIND_RULES: Record<KindName, KindJoin | typeof THE_PERSON | typeof NOBODYS> = {
  person: THE_PERSON,
  draft: THE_PERSON,
  photos: THE_PERSON,
  history: THE_PERSON,

  // Notes come first, since what is filed under a note goes with it.
  note: joined({
    kind: NOTE,
    join: single({ label: m.notes_title, words: noteInWords, keepOther: keepBeside }),
    placeBeside: () => `/${shortId()}`,
  }),
  questions: joined({
    kind: QUESTIONS,
    join: list(
      members<NoteQuestion>({
        label: m.data_questions,
        isCounted: true,
        keyOf: ({ id }) => id,
        // A question that Halo wrote isn't worth asking about.
        words: (question) => (question.own ? questionInWords(question) : ''),
        keepOther: (other, _, { leftovers }) =>
          void leftovers.push({ label: m.data_questions(), text: questionInWords(other) }),
      }),
    ),
  }),
  audio: joined({ kind: AUDIO, join: (mine, theirs) => mine ?? theirs }),
  tries: joined({
    kind: TRIES,
    join: list(
      members<Try>({ label: m.data_tries, isCounted: true, words: String }),
      (a, b) => a.at - b.at,
    ),
  }),
  reports: joined({
    kind: REPORTS,
    join: list(
      members<number>({ label: m.data_reports, isCounted: true, words: String }),
      (a, b) => a - b,
    ),
  }),
  'day-plan': joined({
    kind: DAY_PLAN,
    // Of two days' plans, only the later can still hold.
    join: (mine, theirs, ...rest) =>
      mine && mine.until === theirs?.until
        ? planFields(mine, theirs)(mine, theirs, ...rest)
        : wholePlan(mine, theirs, ...rest),
  }),
  // Two devices may each give one seat to somebody else. seating/plan.ts lets only one of them sit.
  'group-seat': joined({
    kind: GROUP_SEAT,
    join: (mine, theirs, ...rest) =>
      mine && theirs
        ? groupSeatFields(mine, theirs)(mine, theirs, ...rest)
        : wholeGroupSeat(mine, theirs, ...rest),
  }),
  clip: joined({
    kind: CLIP,
    join: single<StoredClip | undefined>({
      label: m.data_clips,
      words: ({ yesOn, data }) =>
        m.join_clip({ day: formatDay(yesOn), kilobytes: Math.ceil((data.length * 3) / 4000) }),
      keepOther: keepBeside,
    }),
    placeBeside: (place) => `/${shortId()}/${place.split('/').at(-1)}`,
  }),
  // A voice plays only for the line that it says, and can be made again.
  voice: joined({ kind: VOICE, join: unspoken }),
  typing: joined({ kind: TYPING, join: joinTyping }),
  'consent-request': joined({
    kind: REQUEST,
    join: joinRequests,
    placeOf: ({ token }) => `/${token}`,
  }),
  'used-card': joined({
    kind: USED_CARD,
    join: (mine, theirs) => mine ?? theirs,
    placeOf: ({ token }) => `/${token}`,
  }),
  ledger: joined({
    kind: LEDGER,
    join: (mine, theirs) => (mine?.request ? mine : (theirs ?? mine)),
  }),

  'spare-card': NOBODYS,
  settings: NOBODYS,
  'practice-days': NOBODYS,
  withdrawn: NOBODYS,
  'unplaced-nos': NOBODYS,
  'answered-requests': NOBODYS,
  lock: NOBODYS,
  earbud: NOBODYS,
  enhanced: NOBODYS,
  'event-end': NOBODYS,
  'hand-over': NOBODYS,
  'unfinished-tour': NOBODYS,
  recent: NOBODYS,
  'kept-lists': NOBODYS,
  describing: NOBODYS,
  additions: NOBODYS,
  'last-backup': NOBODYS,
  'backup-reminder': NOBODYS,
  'backup-passphrase': NOBODYS,
  device: NOBODYS,
};

export const KIND_JOINS = Object.values(KIND_RULES).filter((rules) => typeof rules !== 'string');
