<!-- The screen that shows while everything is being deleted, and afterwards. -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { online } from 'svelte/reactivity/window';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { wipe, wiping } from './wipe.svelte';
</script>

{#if wiping.state === 'done'}
  <Screen title={m.wiped_title()}>
    <p>{m.wiped_text()}</p>
    {#if !online.current}<Notice tone="news">{m.wiped_offline()}</Notice>{/if}
    {#snippet actions()}
      {#if online.current}
        <!-- A fresh page also forgets what was only in memory. -->
        <Button icon={ArrowRight} tone="main" to="/app/" data-sveltekit-reload>
          {m.wiped_start_again()}
        </Button>
        <Button icon={ArchiveRestore} to="/app/restore/" data-sveltekit-reload>
          {m.wiped_restore()}
        </Button>
      {/if}
    {/snippet}
  </Screen>
{:else}
  <Screen title={m.wipe_working()}>
    {#if wiping.state === 'blocked'}
      <Notice tone="error">{m.wipe_blocked()}</Notice>
    {:else if wiping.state === 'failed'}
      <Notice tone="error">{m.wipe_failed()}</Notice>
      <Button icon={RotateCw} tone="main" onclick={wipe}>{m.try_again()}</Button>
    {/if}
  </Screen>
{/if}
