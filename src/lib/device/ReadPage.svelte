<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { pageText } from './page-text';
  import { readingAloud } from './reading-aloud.svelte';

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
