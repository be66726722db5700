<!-- The screen that says why the vault couldn't be opened, and what the user can do about it. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { m } from '$lib/paraglide/messages';
  import type { StorageProblem } from '$lib/platform/vault/errors';
  import { PROBLEM_TEXT } from '$lib/platform/vault/problem-text';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import WipeButton from './wipe/WipeButton.svelte';

  let { problem }: { problem: StorageProblem } = $props();
</script>

<Screen title={m.storage_not_opened()}>
  <Notice tone="error">{PROBLEM_TEXT[problem]()}</Notice>
  {#if problem === 'damaged'}
    <Button icon={ArchiveArrowUp} to="/app/restore/">
      {m.restore_title()}
    </Button><WipeButton />
  {/if}
  {#snippet actions()}
    <!-- A reload also replaces a connection that has died, and an outdated release. -->
    <Button icon={RotateCw} tone="main" onclick={() => location.reload()}>{m.try_again()}</Button>
  {/snippet}
</Screen>
