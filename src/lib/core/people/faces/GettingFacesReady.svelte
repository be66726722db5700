<!--
  Remakes any fingerprints that need it, once the models have loaded. It shows nothing while all
  faces are ready.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { faceReadiness } from './face-readiness.svelte';

  const isDue = $derived(faceModels.status.state === 'ready' && !faceReadiness.isReady);

  $effect(() => {
    if (isDue)
      void untrack(() => save(async () => faceReadiness.prepare(await faceModels.reader())));
  });
</script>

{#if isDue}<Progress label={m.models_loading()} share={faceReadiness.share} />{/if}
