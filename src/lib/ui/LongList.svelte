<!-- A list that draws its rows a screenful at a time, as its end comes near. -->
<script lang="ts" generics="Item">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from './Button.svelte';

  interface Props {
    items: readonly Item[];
    keyOf: (item: Item) => unknown;
    row: Snippet<[Item]>;
    /** Separates the rows with gaps instead of lines. */
    spaced?: boolean;
    /**
     * How many rows were drawn beyond the first screenful. Bind it to come back to the same place.
     */
    more?: number;
    /** How many rows are drawn at a time. Tall ones fill a screen with fewer. */
    atATime?: number;
  }
  let { items, keyOf, row, spaced, more = $bindable(0), atATime = 20 }: Props = $props();

  function showMore(): void {
    more += atATime;
  }

  function showMoreWhenNear(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && showMore(), {
      rootMargin: '200px',
    });
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<ul class={['stack', { lined: !spaced }]}>
  {#each items.slice(0, atATime + more) as item (keyOf(item))}
    <li>
      {@render row(item)}
    </li>
  {/each}
</ul>
{#if items.length > atATime + more}
  <!-- The button is for a screen reader, which doesn't scroll. -->
  {#key more}
    <Button icon={ChevronDown} tone="quiet" onclick={showMore} {@attach showMoreWhenNear}>
      {m.show_more()}
    </Button>
  {/key}
{/if}

<style>
  .lined {
    gap: 0;
  }
  .lined li + li {
    border-top: 1px solid var(--rule);
  }
</style>
