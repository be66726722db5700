/** Writes the user's data as Markdown, for a person to read. */
import { groupsOf } from '$lib/core/people/circles/groups';
import { relationText } from '$lib/core/people/circles/relation-wording';
import { relationsText } from '$lib/core/people/circles/relations';
import { seatLabel } from '$lib/core/people/circles/seats';
import { planAt } from '$lib/core/people/day-plan';
import type { Details } from '$lib/core/people/details';
import { factsOf, labelsOf, WAY_LABELS } from '$lib/core/people/display/labels';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { earlierLooksOf } from '$lib/core/people/looks/look-wording';
import type { Described } from '$lib/core/people/looks/traits-of';
import { PERSON, type Person } from '$lib/core/people/person';
import { REPORTS } from '$lib/core/people/reports/reports';
import { TRIES } from '$lib/core/people/tries';
import { ledger } from '$lib/features/enhanced/ledger';
import { TASK_NAMES, wordsIn } from '$lib/features/enhanced/wording';
import { spareCards } from '$lib/features/helper/cards';
import { notesIn, type FiledNote } from '$lib/features/notes/note';
import { questionsOf } from '$lib/features/notes/questions';
import { kindOf, linesOf } from '$lib/features/notes/wording';
import { dueDay } from '$lib/features/practice/schedule';
import { planOf, seatingPlanOf, todaysGathering } from '$lib/features/practice/seating/plan';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { formatDay, formatMoment } from '$lib/platform/i18n/format';
import { tidy } from '$lib/platform/i18n/text';
import { dayOf, type Day } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import type { Snapshot } from '../backup/contents';

/**
 * Escapes Markdown's inline marks. No others matter, since the text is put on one line and never
 * starts it.
 */
function escaped(text: string): string {
  return tidy(text).replace(/[\\`*_[\]<>&#|~$]/g, '\\$&');
}

const dated = (day: Day | null | undefined): string => (day ? formatDay(day) : '');

/** A line of a list, or an empty value where there is nothing to say. */
type ListLine = string | false | 0 | null | undefined;

function listUnder(heading: string, lines: readonly ListLine[]): string {
  return [heading, '', ...lines.flatMap((line) => (line ? `- ${escaped(line)}` : []))].join('\n');
}

function sectionForNote(filed: FiledNote, records: Records): string {
  const { note } = filed;
  const said =
    note.kind === 'typed'
      ? [`${m.notes_your_note()}: ${note.text}`]
      : [
          m.notes_yes_given({ when: formatMoment(note.yes.at) }),
          ...linesOf(note).map(({ text }) => text),
        ];
  const asked = questionsOf(records, filed).map(
    ({ prompt, answer }) => `${m.notes_question()}: ${prompt} ${m.notes_answer()}: ${answer}`,
  );
  return listUnder(`### ${formatMoment(note.at)} · ${kindOf(note)}`, [...said, ...asked]);
}

function wordsAbout(details: Described & Pick<Details, 'whereMet'>): string[] {
  return [{ label: m.note(), text: details.note }, ...factsOf(details)].flatMap(
    ({ label, text }) => (text ? `${label}: ${text}` : []),
  );
}

/** The sections for unfinished people, helpers' cards and the ledger. */
function otherSections(records: Records): string[] {
  const cards = spareCards(records);
  const waiting = [
    ...records.all(DRAFT).map((draft) => {
      const { line, isChild } = draft;
      const more = [line.edited && `${m.line()}: ${line.text}`, isChild && m.label_child()];
      return { name: draft.name, lines: [m.label_unfinished(), ...wordsAbout(draft), ...more] };
    }),
    ...cards.map((card) => {
      const relative = cards.find(({ token }) => token === card.relation?.to);
      const relation = relative && card.relation && relationText(card.relation.is, relative.name);
      return { name: card.name, lines: [m.cards_spare(), ...wordsAbout(card), relation] };
    }),
  ];
  const sent = ledger(records).map(({ at, request }) => {
    const what = request ? `${TASK_NAMES[request.task]()} ${wordsIn(request)}` : m.ledger_removed();
    return `${formatMoment(at)} · ${what}`;
  });
  return [
    ...waiting.map(({ name, lines }) =>
      listUnder(`## ${escaped(name || m.label_no_name())}`, lines),
    ),
    ...(sent.length > 0 ? [listUnder(`## ${m.ledger()}`, sent)] : []),
  ];
}

function sectionFor(person: Person, { records, madeAt }: Snapshot): string {
  const { id, consent } = person;
  const tries = records.get(TRIES, id) ?? [];
  const wearing = planAt(records, id, madeAt)?.wearing;
  const facts: [string, string | number | null | undefined][] = [
    [m.also_called(), person.alsoCalled.join(', ')],
    [m.line(), person.line.text],
    [m.sign_words(), person.nameSign],
    [m.groups(), person.groups.join(', ')],
    [m.relations(), relationsText(id, records.all(PERSON))],
    [m.data_their_yes(), consent && `${WAY_LABELS[consent.way]()}, ${dated(consent.on)}`],
    [m.today_wearing(), wearing],
    [
      m.earlier_looks(),
      earlierLooksOf(person)
        .map(({ text }) => text)
        .join('; '),
    ],
    [m.saw_on(), dated(person.sawOn)],
    [m.last_seen(), dated(person.lastSeen)],
    [m.data_photos(), records.get(PHOTOS, id)?.length],
    [m.data_tries(), tries.length],
    [m.data_next_practice(), dated(dueDay(tries))],
    [m.data_reports(), records.get(REPORTS, id)?.length],
  ];
  const marks = [
    ...labelsOf(person),
    consent?.byGuardian && m.by_guardian(),
    person.holdAtMaybe && m.hold_at_maybe(),
    person.onTodaysList && m.on_todays_list(),
  ];
  const lines = [
    ...wordsAbout(person),
    ...facts.map(([label, fact]) => fact && `${label}: ${fact}`),
    ...marks,
  ];
  return [
    listUnder(`## ${escaped(person.name)}`, lines),
    ...notesIn(records, id).map((filed) => sectionForNote(filed, records)),
  ].join('\n\n');
}

/** A section for each seating plan in which anybody sits. */
function seatingSections({ records, madeAt }: Snapshot): string[] {
  const plans = [
    {
      title: m.room_title(),
      plan: planOf(
        records,
        todaysGathering(() => madeAt),
      ),
    },
    ...groupsOf(records.all(PERSON)).map((group) => ({
      title: `${m.seats_title()}: ${group}`,
      plan: seatingPlanOf(records, group),
    })),
  ];
  return plans
    .filter(({ plan }) => plan.seats.some(Boolean))
    .map(({ title, plan: { layout, seats } }) =>
      listUnder(
        `## ${escaped(title)}`,
        seats.map((person, seat) => person && `${seatLabel(layout, seat)}: ${person.name}`),
      ),
    );
}

export function writeMarkdown(snapshot: Snapshot): string {
  const { madeAt, records } = snapshot;
  const sections = records
    .all(PERSON)
    .toSorted((a, b) => a.name.localeCompare(b.name, getLocale()))
    .map((person) => sectionFor(person, snapshot));
  const title = `# ${m.export_heading({ day: formatDay(dayOf(madeAt)) })}`;
  return `${[title, ...sections, ...seatingSections(snapshot), ...otherSections(records)].join('\n\n')}\n`;
}
