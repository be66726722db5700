<!-- A first run, from the welcome to the earbud check. -->
<script lang="ts">
  import { ADAPTATIONS } from '$lib/core/settings/adaptations';
  import Adaptations from '$lib/core/settings/Adaptations.svelte';
  import EarbudCheck from '$lib/core/settings/earbud/EarbudCheck.svelte';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { TourHistory } from './history.svelte';
  import Welcome from './Welcome.svelte';

  let { returning = false, ondone }: { returning?: boolean; ondone: () => void } = $props();
  const tour = new TourHistory();
  let stage = $state<'welcome' | 'adapting' | 'earbud'>('welcome');

  async function understand(): Promise<void> {
    await vault.create();
    await tour.leave();
    stage = 'adapting';
  }

  function leaveAdapting(): void {
    // Somebody who asked for captions and buzz may not hear the test.
    if (settings.output === 'buzz') ondone();
    else stage = 'earbud';
  }
</script>

{#if stage === 'welcome'}
  <Welcome {tour} {returning} onunderstand={() => save(understand)} />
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
