<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import type { RelayCall } from './relay-call.svelte';
  import { PROBLEM_TEXT } from './wording';

  let { call }: { call: RelayCall } = $props();
</script>

{#if call.waiting}
  <Notice tone="news">{m.enhanced_waiting()}</Notice>
{:else if call.problem}
  <Notice tone="error">{PROBLEM_TEXT[call.problem]()}</Notice>
{/if}
