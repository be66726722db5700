import { SvelteSet } from 'svelte/reactivity';
import type { FaceReader } from '$lib/engines/face/reader';
import { vault } from '$lib/platform/vault/vault.svelte';
import { PERSON, type Person } from '../person';
import { PHOTOS } from './photos';
import { needsRemaking, remakeFaces } from './remake-faces';

/**
 * Identifies a person's photos by their slot. New photos, or the same ones restored again, get a
 * new slot and so a new try.
 */
const photosOf = ({ id }: Person): string => vault.records.entry(PHOTOS, id)?.slot ?? id;

/**
 * Whether every added face can be matched. Until then a face could get the name of its look-alike,
 * and a new person could pass the look-alike check.
 */
class FaceReadiness {
  /** How far the fingerprints are remade, from 0 to 1. */
  share = $state(0);

  readonly #tried = new SvelteSet<string>();
  #work: Promise<void> | undefined;

  get isReady(): boolean {
    return this.#waiting.length === 0;
  }

  /** Whether Halo has tried, and failed, to make a fingerprint from this person's photos. */
  needsNewPhotos(person: Person): boolean {
    return needsRemaking(person) && this.#tried.has(photosOf(person));
  }

  prepare(reader: FaceReader): Promise<void> {
    this.#work ??= this.#remakeAll(reader).finally(() => (this.#work = undefined));
    return this.#work;
  }

  get #waiting(): Person[] {
    return vault.records
      .all(PERSON)
      .filter((person) => needsRemaking(person) && !this.#tried.has(photosOf(person)));
  }

  async #remakeAll(reader: FaceReader): Promise<void> {
    // Another tab may restore more meanwhile.
    while (!this.isReady) {
      const people = this.#waiting;
      const photos = people.map(photosOf);
      await remakeFaces(reader, people, (share) => (this.share = share));
      for (const slot of photos) this.#tried.add(slot);
    }
  }
}

export const faceReadiness = new FaceReadiness();
