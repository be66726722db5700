/** Counts everything in the vault. A kind with no row of its own is counted under "other". */
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { PERSON } from '$lib/core/people/person';
import { REPORTS } from '$lib/core/people/reports/reports';
import { TRIES } from '$lib/core/people/tries';
import { questionsIn } from '$lib/features/notes/questions';
import { m } from '$lib/paraglide/messages';
import type { KindName } from '$lib/platform/vault/kinds';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { labelOf, RECORD_KINDS } from './record-kinds';

export interface Row {
  label: () => string;
  count: number;
}

export async function takeInventory(records: Records): Promise<Row[]> {
  const people = records.all(PERSON);
  const drafts = records.all(DRAFT);
  const fingerprints = [...people, ...drafts].flatMap(({ face }) =>
    face ? [...face.fingerprints, ...face.learned] : [],
  );
  let photos = 0;
  for (const id of records.ids(PHOTOS)) photos += (await vault.load(PHOTOS, id))?.length ?? 0;

  const counts = new Map<Row['label'], number>([
    [m.tab_people, people.filter(({ sample }) => !sample).length],
    [m.data_samples, people.filter(({ sample }) => sample).length],
    [m.data_consents, [...people, ...drafts].filter(({ consent }) => consent).length],
    [m.data_fingerprints, fingerprints.filter(({ length }) => length > 0).length],
    [m.on_todays_list, people.filter(({ onTodaysList }) => onTodaysList).length],
  ]);
  // These records each hold several of what the user would count.
  const items: Partial<Record<KindName, number>> = {
    photos,
    questions: questionsIn(records).length,
    tries: records.all(TRIES).flat().length,
    reports: records.all(REPORTS).flat().length,
  };
  for (const kind of RECORD_KINDS.filter((kind) => kind !== PERSON)) {
    const count = items[kind.name] ?? records.ids(kind).length;
    counts.set(labelOf(kind), (counts.get(labelOf(kind)) ?? 0) + count);
  }
  return [...counts].map(([label, count]) => ({ label, count }));
}
