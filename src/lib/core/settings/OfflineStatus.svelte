<!--
  Says when Halo becomes ready for offline use, and shows nothing if it already was. With Data
  saver, it asks before downloading.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import { offline } from '$lib/platform/offline/offline.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { settings } from './settings';

  let { hasFace }: { hasFace: boolean } = $props();

  // Clear the "ready" notice once it has been seen.
  onDestroy(() => {
    if (faceModels.fetchedShare === 1) faceModels.fetchedShare = undefined;
  });
</script>

{#if faceModels.fetchedShare === 1}
  <Notice tone="news" icon={Check}>{m.offline_now_ready()}</Notice>
{:else if faceModels.fetchedShare !== undefined}
  <Progress label={m.offline_getting_ready()} share={faceModels.fetchedShare} />
{:else if hasFace && offline.ready && settings.dataSaver}
  {#await faceModels.kept().catch(() => undefined) then kept}
    {#if kept && kept.share < 1}
      <Button icon={Download} onclick={() => faceModels.keepForOffline()}>
        {m.models_download({ size: formatMegabytes(kept.bytes * (1 - kept.share)) })}
      </Button>
    {/if}
  {/await}
{/if}
