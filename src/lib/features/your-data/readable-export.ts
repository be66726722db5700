/** The user's data with no lock and no fingerprints: JSON that imports again, and Markdown to read. */
import { changePerson } from '$lib/core/people/people';
import { PERSON } from '$lib/core/people/person';
import { dayOf } from '$lib/platform/time/day';
import { Edit } from '$lib/platform/vault/records';
import type { Snapshot } from './backup/contents';
import { writeSnapshot } from './backup/snapshot-json';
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
