<script lang="ts" module>
  import pLimit from 'p-limit';

  /** Loads one photo at a time, so that a save never waits behind a whole list of them. */
  const inTurn = pLimit(1);
</script>

<script lang="ts">
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { Person } from '../person';
  import { PHOTOS } from '../faces/photos';

  let { person, large }: { person: Pick<Person, 'id' | 'name' | 'sample'>; large?: boolean } =
    $props();

  const { id, sample } = $derived(person);
  /**
   * The photos' slot in the vault. It changes only with the photos, so other commits don't load
   * them again.
   */
  const slot = $derived(vault.records.entry(PHOTOS, id)?.slot);
  const [initial] = $derived(new Intl.Segmenter().segment(person.name));

  async function picture(): Promise<string | undefined> {
    if (sample) return (await import('$lib/engines/portraits/faces')).portraitUrl(sample);
    return slot && (await inTurn(() => vault.load(PHOTOS, id)))?.[0];
  }
</script>

<span class={['avatar name', { large }]} aria-hidden="true">
  {#await picture() then src}
    {#if src}<img {src} alt="" />{:else}{initial?.segment.toLocaleUpperCase()}{/if}
  {:catch}
    {initial?.segment.toLocaleUpperCase()}
  {/await}
</span>

<style>
  .avatar {
    --size: 44px;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: var(--indigo-wash);
    color: var(--indigo);
    font-size: calc(var(--size) * 0.42);
  }
  :global([data-picture-menus='true']) .avatar:not(.large) {
    --size: 88px;
  }
  .large {
    --size: 128px;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
