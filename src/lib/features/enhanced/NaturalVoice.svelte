<!-- Fetches or deletes a recording of a person's line in the relay's voice. -->
<script lang="ts">
  import AudioLines from '@lucide/svelte/icons/audio-lines';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { enhancedMode } from './mode';
  import { RelayCall } from './relay-call.svelte';
  import RelayCallStatus from './RelayCallStatus.svelte';
  import { deleteVoice, isPlayable, storeVoice, VOICE } from './voices';

  let { person }: { person: Person } = $props();
  const call = new RelayCall();
  const id = $derived(person.id);
  const text = $derived(person.line.text);
  const slot = $derived(vault.records.entry(VOICE, id)?.slot);

  $effect(() => {
    if (slot) dropIfOutdated(id, text).catch(console.error);
  });

  async function dropIfOutdated(owner: string, line: string): Promise<void> {
    if ((await vault.load(VOICE, owner))?.text !== line) await deleteVoice(owner);
  }

  async function fetchVoice(owner: string, line: string): Promise<void> {
    const recording = await call.run(
      { task: 'voice', language: languageOf(line), text: line },
      owner,
    );
    if (!recording) return;
    if (await isPlayable(recording)) await storeVoice(owner, { ...recording, text: line });
    else call.problem = 'failed';
  }

  async function remove(): Promise<void> {
    const sure = await confirmFirst({
      title: m.enhanced_voice_ask(),
      consequence: m.enhanced_voice_then(),
      action: m.enhanced_voice_delete(),
      icon: Trash,
    });
    if (sure) await deleteVoice(id);
  }
</script>

{#if slot || enhancedMode().on}
  <!-- One button both fetches and deletes, so that focus stays where it was. -->
  <Button
    icon={slot ? Trash : AudioLines}
    onclick={() => save(slot ? remove : () => fetchVoice(id, text))}
  >
    {slot ? m.enhanced_voice_delete() : m.enhanced_voice_get()}
  </Button>
  {#if slot}<Notice tone="news" icon={AudioLines}>{m.enhanced_voice_stored()}</Notice>{/if}
  <RelayCallStatus {call} />
{/if}
