<script lang="ts">
  import AudioLines from '@lucide/svelte/icons/audio-lines';
  import { m } from '$lib/paraglide/messages';
  import { playRecording } from '$lib/platform/device/sound/recordings';
  import { enqueue, hush } from '$lib/platform/device/sound/sound-queue';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { lifetime } from '$lib/ui/lifetime';
  import Notice from '$lib/ui/Notice.svelte';
  import type { PersonId } from '../person';
  import { blobOf, CLIP, clipId, type ClipRole } from './clips';

  let { id, role, label }: { id: PersonId; role: ClipRole; label: string } = $props();

  const ended = lifetime();
  let hasFailed = $state(false);

  async function play(): Promise<void> {
    hush();
    const outcome = await enqueue(async (signal) => {
      const clip = await vault.load(CLIP, clipId(id, role));
      return (clip && (await playRecording(blobOf(clip), signal))) ?? 'failed';
    }, ended);
    hasFailed = outcome === 'failed';
  }
</script>

<Button icon={AudioLines} onclick={play}>{label}</Button>
{#if hasFailed}<Notice tone="error">{m.clip_unplayable()}</Notice>{/if}
