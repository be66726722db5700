<!--
  A first run, from the welcome to the earbud check. Each part has an entry in the history, so that
  Back turns a part back. The address stays that of the screen asked for.
-->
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
  import { currentProgress, goBack, pushProgress } from '$lib/ui/navigation/way-back.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { markTourBegun, markTourFinished } from './unfinished';
  import Welcome from './Welcome.svelte';

  let { returning = false, ondone }: { returning?: boolean; ondone: () => void } = $props();
  const PROMISE = 2;
  const ADAPTING = 3;

  const hasVault = $derived(vault.status.state === 'open');
  const firstPart = currentProgress().tour?.firstPart ?? untrack(partToBeginAt);
  const steps = $derived(currentProgress().tour?.steps ?? 0);
  /** The part at which the tour ended. It stays in view while the tour's entries are left. */
  let lastPart = $state<number>();
  const reached = $derived(lastPart ?? firstPart + steps);
  const part = $derived(hasVault ? reached : Math.min(reached, PROMISE));

  function partToBeginAt(): number {
    if (hasVault) return ADAPTING;
    return returning ? PROMISE : 0;
  }

  function next(): void {
    pushProgress({ tour: { firstPart, steps: steps + 1 } });
  }

  async function understand(): Promise<void> {
    await markTourBegun();
    if (reached === PROMISE) next();
  }

  async function finish(): Promise<void> {
    lastPart = reached;
    // Back would otherwise do nothing, once for each part.
    await goBack(steps);
    await markTourFinished();
    ondone();
  }

  function leaveAdapting(): void {
    // Somebody who asked for captions and buzz may not hear the test, and Braille needs none.
    if (settings.output === 'buzz' || settings.braille) void save(finish);
    else next();
  }
</script>

{#if part <= PROMISE}
  <Welcome {part} {returning} onnext={next} onunderstand={() => save(understand)} />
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
