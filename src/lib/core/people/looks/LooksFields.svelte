<!--
  The fields for somebody's looks, with a figure that follows every tap and word. Dictation asks
  first, so the page must have Confirmation.
-->
<script lang="ts">
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import { readTraits } from '$lib/core/traits/read-traits';
  import TraitChips from '$lib/core/traits/TraitChips.svelte';
  import { m } from '$lib/paraglide/messages';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import { CUE_KINDS, LIMITS, type CueKind } from '../details';
  import Avatar from '../display/Avatar.svelte';
  import { CUE_LABELS } from '../display/labels';
  import type { Described } from './traits-of';

  const OTHER_KINDS = CUE_KINDS.filter((kind) => kind !== 'clothes');

  let { looks = $bindable() }: { looks: Described } = $props();

  let isOpen = $state(false);
  /** The cues that have had words stay in view. None moves while "More cues" is being typed in. */
  let inView = $state<CueKind[]>([]);
  $effect.pre(() => {
    const filled = OTHER_KINDS.filter((kind) => looks.cues[kind] && !inView.includes(kind));
    if (!isOpen && filled.length > 0) inView = [...inView, ...filled];
  });
  const folded = $derived(OTHER_KINDS.filter((kind) => !inView.includes(kind)));
</script>

{#snippet cue(kind: CueKind)}
  <DictationField
    label={CUE_LABELS[kind]()}
    bind:value={looks.cues[kind]}
    limit={LIMITS.cue}
    autocapitalize="none"
  />
{/snippet}

<div class="figure-and-clothes">
  <Avatar person={looks} size={84} figureOnly />
  <div class="clothes">{@render cue('clothes')}</div>
</div>
<TraitChips read={readTraits(looks)} bind:tapped={looks.tappedTraits} />
{#each OTHER_KINDS.filter((kind) => inView.includes(kind)) as kind (kind)}{@render cue(kind)}{/each}
{#if folded.length > 0}
  <Collapsible title={m.more_cues()} icon={TextCursorInput} bind:open={isOpen}>
    {#each folded as kind (kind)}{@render cue(kind)}{/each}
  </Collapsible>
{/if}

<style>
  .figure-and-clothes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 14px;
  }
  .clothes {
    flex: 1 1 10rem;
  }
</style>
