<!--
  A button that speaks a text on request, which needs no earbud check. With `about` it is a card's
  round speaker button.
-->
<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { m } from '$lib/paraglide/messages';
  import type { Locale } from '$lib/paraglide/runtime';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import Button from '../Button.svelte';

  interface Props {
    text: string | readonly string[];
    about?: string;
    /** The language of the button's label, where that isn't the app's. */
    locale?: Locale;
  }
  let { text, about, locale }: Props = $props();
  const id = $props.id();
  const reading = $derived(readingAloud.source === id);
</script>

<Button
  icon={reading ? Square : Volume}
  round={!!about}
  data-unread
  onclick={() => readingAloud.toggle(id, [text].flat())}
>
  {#if reading}
    {m.stop({}, { locale })}
  {:else}
    {about ? m.hear_about({ about }) : m.hear_it({}, { locale })}
  {/if}
</Button>
