/**
 * The user's data with no lock and no fingerprints: JSON that imports again, and Markdown to read.
 */
import { changeDraft } from '$lib/core/people/drafts/draft';
import { changePerson } from '$lib/core/people/people';
import { PERSON } from '$lib/core/people/person';
import { dayOf } from '$lib/platform/time/day';
import { rulesOf } from '$lib/platform/vault/kinds';
import { Edit } from '$lib/platform/vault/records';
import { peopleIn, type Snapshot } from '../backup/contents';
import { writeSnapshot } from '../backup/snapshot-json';
import { writeMarkdown } from './markdown';

function withoutFingerprintsOrSound(snapshot: Snapshot): Snapshot {
  const records = new Edit(snapshot.records.entries.filter(({ kind }) => !rulesOf(kind).isSound));
  for (const { id, face } of peopleIn(records)) {
    const change = records.entry(PERSON, id) ? changePerson : changeDraft;
    if (face) change(records, id, { face: { ...face, fingerprints: [], learned: [] } });
  }
  return { ...snapshot, records };
}

export function jsonExport(snapshot: Snapshot): File {
  const text = writeSnapshot(withoutFingerprintsOrSound(snapshot), 2);
  return new File([text], `${nameOf(snapshot)}.json`, { type: 'application/json' });
}

export function markdownExport(snapshot: Snapshot): File {
  return new File([writeMarkdown(snapshot)], `${nameOf(snapshot)}.md`, { type: 'text/markdown' });
}

function nameOf({ madeAt }: Snapshot): string {
  return `halo-export-${dayOf(madeAt)}`;
}
