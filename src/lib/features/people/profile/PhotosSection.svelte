<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { PHOTOS } from '$lib/core/people/faces/photos';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { isAYearOld } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import LearnedViews from './LearnedViews.svelte';

  let { person }: { person: Person } = $props();
  const { id, face } = $derived(person);
</script>

<Section title={m.photos()}>
  {#if face}
    <div class="strip">
      {#await vault.load(PHOTOS, id) then crops}
        {#each crops ?? [] as src, index (index)}
          <img {src} alt={m.photo_number({ number: index + 1 })} />
        {/each}
      {:catch}
        <Notice tone="error">{m.storage_unavailable()}</Notice>
      {/await}
    </div>
    <p class="soft">{m.photos_taken_on({ day: formatDay(face.takenOn) })}</p>
    {#if isAYearOld(face.takenOn)}<Notice>{m.photos_old()}</Notice>{/if}
    <LearnedViews {person} />
  {:else}
    <p>{m.photos_none()}</p>
  {/if}
  {#if face}
    <Button icon={ImagePlus} to="/app/person/photos/#{id}/add">
      {m.photos_add_one()}
    </Button>
  {/if}
  <Button icon={Camera} to="/app/person/photos/#{id}">
    {face ? m.photos_new() : m.photos_add()}
  </Button>
</Section>

<style>
  .strip {
    display: flex;
    gap: 0.5rem;
  }
  img {
    width: calc(20% - 0.4rem);
    border-radius: 14px;
  }
</style>
