<!-- Speaks on request, which needs no earbud check. With `about` it is a card's round speaker button. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { readingAloud } from './reading-aloud.svelte';

  let { text, about }: { text: string | readonly string[]; about?: string } = $props();
  const id = $props.id();
  const reading = $derived(readingAloud.source === id);
</script>

<Button
  icon={reading ? Square : Volume}
  round={!!about}
  data-unread
  onclick={() => readingAloud.toggle(id, [text].flat())}
>
  {#if reading}{m.stop()}{:else}{about ? m.hear_about({ about }) : m.hear_it()}{/if}
</Button>
