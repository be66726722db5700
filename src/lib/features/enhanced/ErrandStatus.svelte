<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import type { Errand } from './errand.svelte';
  import { PROBLEM_TEXT } from './wording';

  let { errand }: { errand: Errand } = $props();
</script>

{#if errand.waiting}
  <Notice tone="news">{m.enhanced_waiting()}</Notice>
{:else if errand.problem}
  <Notice tone="error">{PROBLEM_TEXT[errand.problem]()}</Notice>
{/if}
