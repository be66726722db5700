<!-- Loads the face models, and shows their progress or failure. Nothing once they are ready. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import { faceModels } from './face-models.svelte';

  // A failure shows through the status.
  const load = (): void => void faceModels.reader().catch(() => undefined);
  onMount(load);
</script>

<svelte:window ononline={load} />

{#if faceModels.status.state === 'loading'}
  <Progress label={m.models_loading()} share={faceModels.status.share} />
{:else if faceModels.status.state === 'failed'}
  <Notice tone="error">{m.models_failed()}</Notice>
  <Button icon={RotateCw} tone="main" onclick={load}>{m.try_again()}</Button>
{/if}
