<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import WhatLeaves from './WhatLeaves.svelte';

  let { onagree, onclose }: { onagree: () => void; onclose: () => void } = $props();
</script>

<Dialog title={m.enhanced_sheet()} {onclose}>
  <WhatLeaves />
  <Button icon={Check} tone="main" onclick={onagree}>{m.enhanced_turn_on()}</Button>
  <Button icon={X} onclick={onclose}>{m.cancel()}</Button>
</Dialog>
