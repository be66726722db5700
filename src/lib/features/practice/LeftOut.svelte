<!-- Says how many people of a list a round leaves out, and leads to what would bring them in. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Notice from '$lib/ui/Notice.svelte';
  import type { Scope } from './scope';

  let { scope }: { scope: Scope } = $props();
  const { fragment, withoutCard, seating } = $derived(scope);
</script>

{#if seating?.unseated.length}
  <Notice>{m.practice_unseated({ count: seating.unseated.length })}</Notice>
{:else if withoutCard.length > 0}
  <Notice>
    {m.practice_left_out({ count: withoutCard.length })}
    <a href={pathTo(`/app/describe/#${fragment}`)}>{m.describe_title()}</a>
  </Notice>
{/if}
