<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import { offline } from '$lib/platform/offline/offline.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';

  let downloading = $state(false);
  const modelsReady = $derived(faceModels.status.state === 'ready');

  function download(): void {
    downloading = true;
    faceModels.load();
  }
</script>

<Screen title={m.offline_title()} back="/app/settings/">
  {#if offline.refused}
    <Notice tone="news">{m.offline_refused()}</Notice>
  {:else}
    <Notice tone="news" icon={offline.ready ? Check : undefined}>
      {offline.ready ? m.offline_app_ready() : m.offline_app_not_ready()}
    </Notice>
    {#if downloading && !modelsReady}
      <GettingReady />
    {:else if (faceModels.fetchedShare ?? 1) < 1}
      <Progress label={m.offline_getting_ready()} share={faceModels.fetchedShare ?? 0} />
    {:else}
      {#await faceModels.kept() then { share, bytes }}
        {#if share === 1}
          <Notice tone="news" icon={Check}>{m.offline_models_ready()}</Notice>
        {:else}
          <p>{m.offline_models_not_ready()}</p>
          <Button icon={Download} tone="main" onclick={download}>
            {m.models_download({ size: formatMegabytes(bytes * (1 - share)) })}
          </Button>
        {/if}
      {:catch}
        <Notice tone="error">{m.models_failed()}</Notice>
      {/await}
    {/if}
  {/if}
  <Section title={m.install_title()}>
    <p>{m.install_android()}</p>
    <p>{m.install_iphone()}</p>
  </Section>
</Screen>
