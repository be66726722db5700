import { vault } from '$lib/platform/vault/vault.svelte';
import { newPerson, PERSON, SAMPLE_NAMES, type Person } from '../person';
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

export function removeSamples(): Promise<void> {
  return vault.commit((edit) => {
    for (const { id } of samplePeople()) edit.removeAllUnder(id);
  });
}
