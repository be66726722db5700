<!-- The settings screen that turns Enhanced mode on and off, and checks the relay. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Cloud from '@lucide/svelte/icons/cloud';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import type { Reply } from '$lib/platform/relay/protocol';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { changeMode, enhancedMode, OFF } from './mode';
  import { RelayCall } from './relay-call.svelte';
  import RelayCallStatus from './RelayCallStatus.svelte';
  import WhatLeaves from './WhatLeaves.svelte';

  const call = new RelayCall();
  const { on, cloudWriter } = $derived(enhancedMode());
  let asking = $state(false);
  let relay = $state<Reply<'check'> | null>(null);

  async function check(): Promise<void> {
    relay = null;
    relay = await call.run({ task: 'check' });
  }

  async function turnOn(): Promise<void> {
    asking = false;
    await changeMode({ on: true });
    await check();
  }

  function stopAsking(): void {
    asking = false;
  }

  function turn(): void {
    if (on) void save(() => changeMode(OFF));
    else asking = true;
  }
</script>

<Screen title={m.enhanced_mode()} back="/app/settings/advanced/">
  <p>{m.enhanced_intro()}</p>
  <p role="status"><strong>{on ? m.enhanced_is_on() : m.enhanced_is_off()}</strong></p>
  {#if on}
    <RelayCallStatus {call} />
    {#if relay}
      {const { provider } = $derived(relay)}
      <Notice tone="news">
        {provider ? m.enhanced_provider({ provider }) : m.enhanced_no_provider()}
      </Notice>
    {/if}
    <Toggle
      role="switch"
      label={m.enhanced_writer()}
      hint={m.enhanced_writer_hint()}
      bind:checked={() => cloudWriter, (chosen) => save(() => changeMode({ cloudWriter: chosen }))}
    />
    <p>{m.enhanced_where()}</p>
    <div class="pair">
      <Button icon={RefreshCw} onclick={() => save(check)}>{m.enhanced_check()}</Button>
      <Button icon={ScrollText} to="/app/privacy/#ledger">{m.ledger()}</Button>
    </div>
    <Section title={m.enhanced_sheet()}><WhatLeaves /></Section>
  {/if}
  {#snippet actions()}
    <Button icon={on ? CloudOff : Cloud} tone={on ? 'plain' : 'main'} onclick={turn}>
      {on ? m.enhanced_turn_off() : m.enhanced_see()}
    </Button>
  {/snippet}
</Screen>

{#if asking}
  <Dialog title={m.enhanced_sheet()} onclose={stopAsking}>
    <WhatLeaves />
    <Button icon={Check} tone="main" onclick={() => save(turnOn)}>{m.enhanced_turn_on()}</Button>
    <Button icon={X} onclick={stopAsking}>{m.cancel()}</Button>
  </Dialog>
{/if}
