<!-- One status note: a button if a tap can mend it, and otherwise only words. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import type { StatusNote } from './status-notes';

  let { note }: { note: StatusNote } = $props();
</script>

{#if note.onclick ?? note.to}
  <Button icon={note.icon} to={note.to} onclick={note.onclick}>{note.text}</Button>
{:else}
  <p data-about={note.about?.join(' ')}><note.icon size={18} aria-hidden="true" />{note.text}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 6px;
  }
</style>
