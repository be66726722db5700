<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { pageText } from '$lib/platform/device/page-text';
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { readingAloud } from '$lib/platform/device/reading-aloud.svelte';
  import Button from '../Button.svelte';

  const reading = $derived(readingAloud.source === 'page');
</script>

<Button
  icon={reading ? Square : Volume}
  round
  data-unread
  title={m.read_page()}
  onclick={() => readingAloud.toggle('page', pageText())}
>
  {reading ? m.stop() : m.read_page()}
</Button>
