<!-- Gathers a person's photos from the camera or from files, and says why any was refused. -->
<script lang="ts">
  import { SHOTS, type Shot } from '$lib/core/people/faces/shots';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Images from '@lucide/svelte/icons/images';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Notice from '$lib/ui/Notice.svelte';
  import type { PhotoSession } from './photo-session.svelte';
  import Viewfinder from './Viewfinder.svelte';
  import { IF_TURNED, REFUSALS } from './wording';

  let { session }: { session: PhotoSession } = $props();

  async function remove(shot: Shot): Promise<void> {
    const question = {
      title: m.photo_remove_title(),
      consequence: m.photo_remove_consequence(),
      action: m.photo_remove(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await session.remove(shot);
  }
</script>

<Viewfinder {session} />
<GettingReady />
{#each session.refused as refused (refused)}
  <Notice tone="error">
    {#if refused.file}<strong>{refused.file}:</strong>{/if}
    {REFUSALS[refused.because]()}
    {#if refused.file && IF_TURNED.includes(refused.because)}{m.refused_maybe_turned()}{/if}
  </Notice>
{/each}

<div>
  <div class="shots">
    {#each { length: SHOTS.max }, index}
      {const shot = $derived(session.shots[index])}
      {#if shot}
        <button
          type="button"
          aria-label={m.photo_remove_number({ number: index + 1 })}
          onclick={() => remove(shot)}
        >
          <img src={shot.crop} alt="" /><Trash size={24} aria-hidden="true" />
        </button>
      {:else}
        <span class={{ needed: index < SHOTS.min }}></span>
      {/if}
    {/each}
  </div>
  <p class="small" role="status">
    {session.busy ? m.photo_checking() : m.photos_taken({ count: session.shots.length })}
  </p>
</div>
<FileButton
  icon={Images}
  accept="image/*"
  multiple
  disabled={session.busy || faceModels.awaitsLoad}
  onpick={(files) => session.addFiles(files)}
>
  {m.photos_from_files()}
</FileButton>
<p class="soft small">{m.photos_tips()}</p>

<style>
  .shots {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.5rem;
    margin-bottom: 0.375rem;
  }
  .shots > * {
    position: relative;
    aspect-ratio: 1;
    padding: 0;
    overflow: hidden;
    border: 1.5px dashed var(--edge);
    border-radius: 14px;
  }
  .shots > :is(button, .needed) {
    border-style: solid;
    background: var(--sunken);
  }
  button {
    cursor: pointer;
  }
  img {
    display: block;
    width: 100%;
  }
  button :global(svg) {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 4px;
    border-top-left-radius: 10px;
    background: var(--raised);
  }
</style>
