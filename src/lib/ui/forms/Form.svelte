<!--
  A form that submits only when no field is flagged. Otherwise focus moves to the first one that is.
-->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  interface Props {
    children: Snippet;
    /** Runs first, to flag what only counts as wrong on submitting, such as a missing name. */
    check?: () => void;
    onsubmit: () => unknown;
  }

  let { children, check, onsubmit }: Props = $props();
  let form: HTMLFormElement;
  let submitting = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (submitting) return;
    submitting = true;
    try {
      check?.();
      await tick();
      const flagged = form.querySelector<HTMLElement>('[aria-invalid="true"]');
      if (flagged) flagged.focus();
      else await onsubmit();
    } finally {
      submitting = false;
    }
  }
</script>

<form bind:this={form} onsubmit={submit} novalidate>{@render children()}</form>

<style>
  form {
    display: contents;
  }
</style>
