<!-- All the figures so far, to go straight to anybody or to the end. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Gallery from './Gallery.svelte';
  import type { Queue } from './queue.svelte';

  let { queue, onclose }: { queue: Queue; onclose: () => void } = $props();

  function goTo(position: number): void {
    queue.goTo(position);
    onclose();
  }
</script>

<Dialog title={m.describe_everybody()} {onclose}>
  <div class="pair">
    <Button icon={X} onclick={onclose}>{m.close()}</Button>
    <Button icon={Check} onclick={() => goTo(queue.people.length)}>{m.describe_finish()}</Button>
  </div>
  <Gallery people={queue.people} current={queue.current} onpick={goTo} />
</Dialog>
