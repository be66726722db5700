<!--
  Loads the face models, and shows their progress or failure. It shows nothing once they are ready.
-->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import { savedPageSettings } from '$lib/platform/i18n/page-settings';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Progress from '$lib/ui/Progress.svelte';

  const load = (): void => faceModels.load();
  /** The bytes that the data saver is asking about. */
  let askingFor = $state(0);

  async function loadUnlessCostly(): Promise<void> {
    if (savedPageSettings().dataSaver && faceModels.status.state === 'idle') {
      const { share, bytes } = await faceModels.kept();
      askingFor = bytes * (1 - share);
    }
    if (!askingFor) load();
  }

  onMount(() => void loadUnlessCostly().catch(load));
</script>

<svelte:window ononline={() => faceModels.status.state === 'failed' && load()} />

{#if faceModels.status.state === 'idle' && askingFor}
  <Button icon={Download} tone="main" onclick={load}>
    {m.models_download({ size: formatMegabytes(askingFor) })}
  </Button>
{:else if faceModels.status.state === 'loading'}
  <Progress label={m.models_loading()} share={faceModels.status.share} />
{:else if faceModels.status.state === 'failed'}
  <Notice tone="error">{m.models_failed()}</Notice>
  <Button icon={RotateCw} tone="main" onclick={load}>{m.try_again()}</Button>
{/if}
