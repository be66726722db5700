/** A vault with no browser: each commit gets its history as in the real one. */
import { snapshotOf } from '$lib/features/your-data/backup/contents';
import { readSnapshot, writeSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { arrivalsFrom } from '$lib/features/your-data/restore/arrivals';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { Comparison } from '$lib/features/your-data/restore/comparison';
import { restore } from '$lib/features/your-data/restore/restore';
import { recordHistory } from '$lib/platform/vault/history';
import { Edit, Records } from '$lib/platform/vault/records';

export class Device {
  records = new Records();

  commit(change) {
    const edit = new Edit(this.records);
    const result = change(edit);
    recordHistory(this.records, edit);
    this.records = new Records(edit.entries);
    return result;
  }

  /** A backup, as it comes out of its JSON. */
  backUp() {
    return { ...readSnapshot(writeSnapshot(snapshotOf(this.records))), isBackup: true };
  }

  /** What the screen would list. */
  arrivalsFrom(file, choices = {}) {
    const manner = { ...firstChoices(file, this.records), ...choices };
    return arrivalsFrom(new Comparison(file.records, this.records, manner));
  }

  restore(file, choices = {}) {
    return this.commit((edit) =>
      restore(edit, file.records, { ...firstChoices(file, edit), ...choices }),
    );
  }
}
