<!-- Offers the speech model with its size. Nothing of it is fetched before the tap. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { speechDownload } from './speech-download.svelte';

  const { status, bytes } = $derived(speechDownload);

  onMount(() => void speechDownload.checkDownloaded());
</script>

{#if status.state === 'kept'}
  <Notice tone="news" icon={Check}>{m.recording_model_kept()}</Notice>
{:else if status.state === 'downloading'}
  <Progress label={m.recording_model_downloading()} share={status.share} />
{:else if status.state === 'absent'}
  <Button icon={Download} onclick={() => speechDownload.start()}>
    {m.recording_model_download({ size: formatMegabytes(bytes * (1 - status.share)) })}
  </Button>
{:else if status.state !== 'unknown'}
  <Notice tone="error">
    {status.state === 'full' ? m.storage_full() : m.recording_model_failed()}
  </Notice>
  <!-- A download never starts before its size has been shown. -->
  <Button
    icon={RotateCw}
    onclick={() => (bytes ? speechDownload.start() : speechDownload.checkDownloaded())}
  >
    {m.try_again()}
  </Button>
{/if}
