<!-- The end of "Describe them": everybody's figure, and the way on to Practice. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Gallery from './Gallery.svelte';
  import { isDescribed, type Queue } from './queue.svelte';

  let { queue, fragment }: { queue: Queue; fragment: string } = $props();

  const total = $derived(queue.people.length);
  const count = $derived(queue.people.filter(isDescribed).length);
</script>

<Screen title={m.describe_count({ count, total })} back="/app/">
  {#if count < total}
    <Button icon={Pencil} onclick={() => queue.restart()}>{m.describe_the_rest()}</Button>
  {/if}
  <Gallery people={queue.people} onpick={(position) => queue.goTo(position)} />
  {#snippet actions()}
    <Button icon={Repeat} tone="main" to="/app/practice/#{fragment}">{m.practise_these()}</Button>
  {/snippet}
</Screen>
