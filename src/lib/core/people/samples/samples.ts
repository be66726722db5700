import type { KindName } from '$lib/platform/vault/kinds';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { newPerson, ownerOf, PERSON, SAMPLE_NAMES, type Person } from '../person';
import { sampleDetails } from './sample-details';

export function samplePeople(): Person[] {
  return SAMPLE_NAMES.map((sample) => ({
    ...newPerson(`sample-${sample}`, sampleDetails(sample)),
    sample,
  }));
}

export function addSamples(): Promise<void> {
  return vault.commit((edit) => {
    for (const person of samplePeople()) {
      if (!edit.get(PERSON, person.id)) edit.put(PERSON, person, person.id);
    }
  });
}

/** Whether the user has written anything about a sample person, saved or not. */
export function samplesHaveNotes(records: Records): boolean {
  const written: string[] = ['note', 'typing'] satisfies KindName[];
  return records.entries.some(
    ({ kind, id }) => written.includes(kind) && records.get(PERSON, ownerOf(id))?.sample,
  );
}

export function removeSamples(): Promise<void> {
  return vault.commit((edit) => {
    for (const { id } of samplePeople()) edit.removeAllUnder(id);
  });
}
