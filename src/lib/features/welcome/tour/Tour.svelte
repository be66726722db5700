<!-- A first run, from the welcome to the earbud check. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { untrack } from 'svelte';
  import { ADAPTATIONS } from '$lib/core/settings/adaptations';
  import Adaptations from '$lib/core/settings/Adaptations.svelte';
  import EarbudCheck from '$lib/core/settings/earbud/EarbudCheck.svelte';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { TourHistory } from './history.svelte';
  import { markTourBegun, markTourFinished } from './unfinished';
  import Welcome from './Welcome.svelte';

  let { returning = false, ondone }: { returning?: boolean; ondone: () => void } = $props();
  const PROMISE = 2;
  const ADAPTING = 3;

  const hasVault = $derived(vault.status.state === 'open');
  const tour = new TourHistory(untrack(firstPart));
  const part = $derived(hasVault ? tour.current : Math.min(tour.current, PROMISE));

  function firstPart(): number {
    if (hasVault) return ADAPTING;
    return returning ? PROMISE : 0;
  }

  async function understand(): Promise<void> {
    await markTourBegun();
    if (tour.current === PROMISE) tour.next();
  }

  async function finish(): Promise<void> {
    await tour.leave();
    await markTourFinished();
    ondone();
  }

  function leaveAdapting(): void {
    // Somebody who asked for captions and buzz may not hear the test, and Braille needs none.
    if (settings.output === 'buzz' || settings.braille) void save(finish);
    else tour.next();
  }
</script>

{#if part <= PROMISE}
  <Welcome {part} {returning} onnext={() => tour.next()} onunderstand={() => save(understand)} />
{:else if part === ADAPTING}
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
  <Screen title={m.earbud_title()}><EarbudCheck ondone={() => save(finish)} /></Screen>
{/if}
