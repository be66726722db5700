<!-- One of a person's clips, with the buttons to record, play or delete it. -->
<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Video from '@lucide/svelte/icons/video';
  import { CLIP, clipId, deleteClip, OWN_VOICE, type ClipRole } from '$lib/core/people/clips/clips';
  import PlayClip from '$lib/core/people/clips/PlayClip.svelte';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import RecordClip from './RecordClip.svelte';
  import { CLIP_WORDING } from './wording';

  let { person, role }: { person: Person; role: ClipRole } = $props();

  let isRecording = $state(false);
  /** Saving or deleting replaces the button that was tapped, so its successor takes the focus. */
  let wantsFocus = $state(false);

  const id = $derived(person.id);
  const title = $derived(CLIP_WORDING[role].title());
  const isStored = $derived(!!vault.records.entry(CLIP, clipId(id, role)));

  const focusFirstButton = (row: HTMLElement): void => row.querySelector('button')?.focus();

  function setRecording(isOn: boolean): void {
    isRecording = isOn;
    wantsFocus = !isOn;
  }

  async function remove(): Promise<void> {
    const question = {
      title: m.clip_delete_title(),
      consequence: m.clip_delete_consequence(),
      action: m.clip_delete(),
      icon: Trash,
    };
    if (!(await confirmFirst(question))) return;
    await save(async () => {
      await deleteClip(id, role);
      wantsFocus = true;
    });
  }
</script>

{#if isStored}
  <div class="row" role="group" aria-label={title} {@attach wantsFocus && focusFirstButton}>
    {#if role === 'sign'}<SignClip {id} />{:else}<PlayClip {id} {role} label={title} />{/if}
    <Button icon={Trash} round onclick={remove}>{m.clip_delete()}</Button>
  </div>
  {#if role === 'line'}
    {#await vault.load(CLIP, clipId(id, role)) then clip}
      {#if clip?.text !== person.line.text}<Notice>{m.clip_outdated()}</Notice>{/if}
    {:catch}
      <Notice tone="error">{m.storage_unavailable()}</Notice>
    {/await}
  {/if}
{:else if !(person.saidNoOn && OWN_VOICE.includes(role))}
  <Button
    icon={role === 'sign' ? Video : Mic}
    onclick={() => setRecording(true)}
    {@attach wantsFocus && takeFocus}
  >
    {m.clip_record({ what: title })}
  </Button>
{/if}
{#if isRecording}<RecordClip {person} {role} onclose={() => setRecording(false)} />{/if}

<style>
  .row > :global(.button:first-child) {
    flex: 1;
  }
</style>
