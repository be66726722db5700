/** The user's data with no lock and no fingerprints: JSON that imports again, and Markdown to read. */
import type { Snapshot } from '$lib/backup/contents';
import { writeSnapshot } from '$lib/backup/snapshot-json';
import { changePerson } from '$lib/people/people';
import { PERSON } from '$lib/people/person';
import { Edit } from '$lib/storage/records';
import { dayOf } from '$lib/time/day';
import { writeMarkdown } from './markdown';

function withoutFingerprints({ madeAt, records }: Snapshot): Snapshot {
  const edit = new Edit(records.entries);
  for (const { id, face } of records.all(PERSON)) {
    if (face) changePerson(edit, id, { face: { ...face, fingerprints: [] } });
  }
  return { madeAt, records: edit };
}

export function jsonExport(snapshot: Snapshot): File {
  const text = writeSnapshot(withoutFingerprints(snapshot), 2);
  return new File([text], `${nameOf(snapshot)}.json`, { type: 'application/json' });
}

export function markdownExport(snapshot: Snapshot): File {
  return new File([writeMarkdown(snapshot)], `${nameOf(snapshot)}.md`, { type: 'text/markdown' });
}

function nameOf({ madeAt }: Snapshot): string {
  return `halo-export-${dayOf(madeAt)}`;
}
