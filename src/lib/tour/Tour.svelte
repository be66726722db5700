<!-- A first run, from the welcome to the earbud check. -->
<script lang="ts">
  import EarbudCheck from '$lib/earbud/EarbudCheck.svelte';
  import { m } from '$lib/paraglide/messages';
  import Adaptations from '$lib/settings/Adaptations.svelte';
  import { ADAPTATIONS } from '$lib/settings/adaptations';
  import { settings } from '$lib/settings/settings';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { Parts } from './parts.svelte';
  import Welcome from './Welcome.svelte';

  let { returning = false, ondone }: { returning?: boolean; ondone: () => void } = $props();
  const parts = new Parts();
  let stage = $state<'welcome' | 'adapting' | 'earbud'>('welcome');

  async function understand(): Promise<void> {
    await vault.create();
    await parts.leave();
    stage = 'adapting';
  }

  function leaveAdapting(): void {
    // Somebody who asked for captions and buzz may not hear the test.
    if (settings.output === 'buzz') ondone();
    else stage = 'earbud';
  }
</script>

{#if stage === 'welcome'}
  <Welcome {parts} {returning} onunderstand={() => save(understand)} />
{:else if stage === 'adapting'}
  <Screen title={m.adapt_title()}>
    <p class="soft">{m.adapt_later()}</p>
    <Adaptations />
    {#snippet actions()}
      <Button icon={ArrowRight} tone="main" onclick={leaveAdapting}>
        {ADAPTATIONS.some(({ isOn }) => isOn(settings)) ? m.continue_on() : m.skip()}
      </Button>
    {/snippet}
  </Screen>
{:else}
  <Screen title={m.earbud_title()}><EarbudCheck {ondone} /></Screen>
{/if}
