/** Counts everything in the vault. A kind with no row of its own is counted under "other". */
import { DRAFT } from '$lib/core/people/draft';
import { PERSON } from '$lib/core/people/person';
import { PHOTOS } from '$lib/core/people/photos';
import { REPORTS } from '$lib/core/people/reports/reports';
import { TRIES } from '$lib/core/people/tries';
import { SETTINGS } from '$lib/core/settings/settings';
import { REQUEST } from '$lib/features/consent/requests';
import { AUDIO } from '$lib/features/notes/audio';
import { NOTE } from '$lib/features/notes/note';
import { QUESTIONS, questionsIn } from '$lib/features/notes/questions';
import { m } from '$lib/paraglide/messages';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';

export interface Row {
  label: () => string;
  count: number;
}

const ITEMISED = new Set(
  [PERSON, PHOTOS, TRIES, REPORTS, NOTE, QUESTIONS, AUDIO, DRAFT, REQUEST, SETTINGS].map(
    ({ name }) => name,
  ),
);

export async function takeInventory(records: Records): Promise<Row[]> {
  const people = records.all(PERSON);
  const drafts = records.all(DRAFT);
  const fingerprints = [...people, ...drafts].flatMap(({ face }) => face?.fingerprints ?? []);
  let photos = 0;
  for (const id of records.ids(PHOTOS)) photos += (await vault.load(PHOTOS, id))?.length ?? 0;

  const counts: [Row['label'], number][] = [
    [m.tab_people, people.filter(({ sample }) => !sample).length],
    [m.data_samples, people.filter(({ sample }) => sample).length],
    [m.data_drafts, drafts.length],
    [m.data_consents, [...people, ...drafts].filter(({ consent }) => consent).length],
    [m.data_requests, records.ids(REQUEST).length],
    [m.data_photos, photos],
    [m.data_fingerprints, fingerprints.filter(({ length }) => length > 0).length],
    [m.on_todays_list, people.filter(({ onTodaysList }) => onTodaysList).length],
    [m.notes_title, records.ids(NOTE).length],
    [m.data_questions, questionsIn(records).length],
    [m.data_audio, records.ids(AUDIO).length],
    [m.data_tries, records.all(TRIES).flat().length],
    [m.data_reports, records.all(REPORTS).flat().length],
    [m.data_settings, records.ids(SETTINGS).length],
    [m.data_other, records.entries.filter(({ kind }) => !ITEMISED.has(kind)).length],
  ];
  return counts.map(([label, count]) => ({ label, count }));
}
