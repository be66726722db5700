<!-- A button that reads the page, or the open dialog, aloud. -->
<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { onDestroy } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import Button from '../Button.svelte';

  const id = $props.id();
  const reading = $derived(readingAloud.source === id);

  // A dialog that closes has nothing more to say.
  onDestroy(() => {
    if (readingAloud.source === id) readingAloud.stop();
  });
</script>

<Button
  icon={reading ? Square : Volume}
  tone="quiet"
  round
  data-unread
  title={m.read_page()}
  onclick={() => readingAloud.toggle(id, 'page')}
>
  {reading ? m.stop() : m.read_page()}
</Button>
