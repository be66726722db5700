<script lang="ts">
  import EarbudCheck from '$lib/earbud/EarbudCheck.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Check from '@lucide/svelte/icons/check';

  let { ondone }: { ondone: () => void } = $props();
  let understood = $state(false);

  async function understand(): Promise<void> {
    await vault.create();
    understood = true;
  }
</script>

{#if understood}
  <Screen title={m.earbud_title()}><EarbudCheck {ondone} /></Screen>
{:else}
  <Screen title={m.promise_title()}>
    <p>{m.halo_summary()}</p>
    <ul class="stack">
      {#each [m.promise_phone, m.promise_yes, m.promise_silence] as promise (promise)}
        <li class="card">{promise()}</li>
      {/each}
    </ul>
    <p class="soft small">{m.tour_nothing_stored()}</p>
    {#snippet actions()}
      <Button icon={Check} tone="main" onclick={() => save(understand)}>
        {m.tour_understand()}
      </Button>
    {/snippet}
  </Screen>
{/if}
