/** Writes the user's data as Markdown, for a person to read. */
import { relationsText } from '$lib/core/people/circles/relations';
import type { Details } from '$lib/core/people/details';
import { factsOf, labelsOf, WAY_LABELS } from '$lib/core/people/display/labels';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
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
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { formatDay, formatMoment } from '$lib/platform/i18n/format';
import { tidy } from '$lib/platform/i18n/text';
import { dayOf, type Day } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import type { Snapshot } from './backup/contents';

/**
 * Escapes Markdown's inline marks. No others matter, since the text is put on one line and never
 * starts it.
 */
function escaped(text: string): string {
  return tidy(text).replace(/[\\`*_[\]<>&#|~$]/g, '\\$&');
}

const dated = (day: Day | null | undefined): string => (day ? formatDay(day) : '');

function listUnder(heading: string, lines: readonly string[]): string {
  return [heading, '', ...lines.map((line) => `- ${escaped(line)}`)].join('\n');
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

function wordsAbout(details: Pick<Details, 'note' | 'cues' | 'whereMet'>): string[] {
  return [{ label: m.note(), text: details.note }, ...factsOf(details)].flatMap(
    ({ label, text }) => (text ? `${label}: ${text}` : []),
  );
}

/** The sections for unfinished people, helpers' cards and the ledger. */
function otherSections(records: Records): string[] {
  const waiting = [
    ...records.all(DRAFT).map((draft) => ({ ...draft, label: m.label_unfinished() })),
    ...spareCards(records).map((card) => ({ ...card, label: m.cards_spare() })),
  ];
  const sent = ledger(records).map(({ at, request }) => {
    const what = request ? `${TASK_NAMES[request.task]()} ${wordsIn(request)}` : m.ledger_removed();
    return `${formatMoment(at)} · ${what}`;
  });
  return [
    ...waiting.map((one) =>
      listUnder(`## ${escaped(one.name || m.label_no_name())}`, [one.label, ...wordsAbout(one)]),
    ),
    ...(sent.length > 0 ? [listUnder(`## ${m.ledger()}`, sent)] : []),
  ];
}

function sectionFor(person: Person, records: Records): string {
  const { id, consent } = person;
  const tries = records.get(TRIES, id) ?? [];
  const facts: [string, string | number | null | undefined][] = [
    [m.line(), person.line.text],
    [m.sign_words(), person.nameSign],
    [m.groups(), person.groups.join(', ')],
    [m.relations(), relationsText(id, records.all(PERSON))],
    [m.data_their_yes(), consent && `${WAY_LABELS[consent.way]()}, ${dated(consent.on)}`],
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
    listUnder(
      `## ${escaped(person.name)}`,
      lines.flatMap((line) => line || []),
    ),
    ...notesIn(records, id).map((filed) => sectionForNote(filed, records)),
  ].join('\n\n');
}

export function writeMarkdown({ madeAt, records }: Snapshot): string {
  const sections = records
    .all(PERSON)
    .toSorted((a, b) => a.name.localeCompare(b.name, getLocale()))
    .map((person) => sectionFor(person, records));
  const title = `# ${m.data_export_heading({ day: formatDay(dayOf(madeAt)) })}`;
  return `${[title, ...sections, ...otherSections(records)].join('\n\n')}\n`;
}
