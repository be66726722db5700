import type { Snapshot } from '$lib/backup/contents';
import { formatDay } from '$lib/i18n/format';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import type { Consent } from '$lib/people/consent';
import { CUE_KINDS } from '$lib/people/details';
import { CUE_LABELS, labelsOf } from '$lib/people/labels';
import { PERSON, type Person } from '$lib/people/person';
import { PHOTOS } from '$lib/people/photos';
import { dueDay } from '$lib/practice/schedule';
import { TRIES } from '$lib/practice/tries';
import { REPORTS } from '$lib/reports/reports';
import type { Records } from '$lib/storage/records';
import { dayOf, type Day } from '$lib/time/day';

const WAYS: Record<Consent['way'], () => string> = {
  'hand-over': m.way_hand_over,
  link: m.way_link,
  already: m.way_already,
};

/** Stored text has no line breaks and never starts a line here, so only inline marks matter. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&#|~$]/g, '\\$&');
}

const dated = (day: Day | null | undefined): string => (day ? formatDay(day) : '');

function sectionFor(person: Person, records: Records): string {
  const { id, consent } = person;
  const tries = records.get(TRIES, id) ?? [];
  const facts: [string, string | number | null | undefined][] = [
    [m.line(), person.line.text],
    [m.note(), person.note],
    [m.where_met(), person.whereMet],
    ...CUE_KINDS.map((kind): [string, string] => [CUE_LABELS[kind](), person.cues[kind]]),
    [m.data_their_yes(), consent && `${WAYS[consent.way]()}, ${dated(consent.on)}`],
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
  const lines = [...facts.map(([label, fact]) => fact && `${label}: ${fact}`), ...marks];
  const list = lines.flatMap((line) => (line ? `- ${escaped(line)}` : []));
  return [`## ${escaped(person.name)}`, '', ...list].join('\n');
}

export function writeMarkdown({ madeAt, records }: Snapshot): string {
  const sections = records
    .all(PERSON)
    .sort((a, b) => a.name.localeCompare(b.name, getLocale()))
    .map((person) => sectionFor(person, records));
  const title = `# ${m.data_export_heading({ day: formatDay(dayOf(madeAt)) })}`;
  return `${[title, ...sections].join('\n\n')}\n`;
}
