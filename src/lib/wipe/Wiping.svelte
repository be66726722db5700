<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { wipe, wiping } from './wipe.svelte';
</script>

<Screen title={m.wipe_working()}>
  {#if wiping.state === 'blocked'}
    <Notice tone="error">{m.wipe_blocked()}</Notice>
  {:else if wiping.state === 'failed'}
    <Notice tone="error">{m.wipe_failed()}</Notice>
    <Button icon={RotateCw} tone="main" onclick={wipe}>{m.try_again()}</Button>
  {/if}
</Screen>
