<!--
  The dark card of a round. Its head holds the picture and the question or the name, so that an
  answer is at the top of even the smallest screen.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import { asSentences } from './sides';

  interface Props {
    /** The card's name for a screen reader. */
    label: string;
    /** All that is on the card and under it, for its one speaker button. */
    aloud: readonly string[];
    picture?: Snippet;
    head: Snippet;
    children?: Snippet;
  }
  let { label, aloud, picture, head, children }: Props = $props();
</script>

<section class="card stack on-iron" aria-label={label} tabindex="-1" {@attach takeFocus}>
  <div class="top">
    {@render picture?.()}
    <div class="head">{@render head()}</div>
    <div class="hear"><HearButton text={asSentences(aloud)} about={m.practice_this_card()} /></div>
  </div>
  {@render children?.()}
</section>

<style>
  section {
    /* The facts start under the head, beside the figure. */
    --label-width: 104px;
    gap: 0.75rem;
    padding: 14px 16px 16px;
    background: var(--ground);
    scroll-margin-top: 8rem;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 14px;
  }
  .head {
    flex: 1 1 6.5rem;
  }
  .hear {
    align-self: start;
    margin: -6px -8px 0 -14px;
  }
  .hear :global(.button) {
    border-color: transparent;
  }
</style>
