<!-- Speaks on request, which needs no earbud check. With `about` it is a card's round speaker button. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/reading-aloud.svelte';
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import Button from '../Button.svelte';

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
