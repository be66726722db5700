<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../Button.svelte';
  import type { Icon } from '../icon';

  interface Props {
    icon: Icon;
    children: Snippet;
    onpick: (files: [File, ...File[]]) => void;
    tone?: 'main' | 'plain' | 'quiet';
    accept?: string;
    multiple?: boolean;
    disabled?: boolean;
  }

  let { onpick, accept, multiple, ...button }: Props = $props();
  let input: HTMLInputElement;

  function pick(): void {
    const [first, ...rest] = input.files ?? [];
    // Otherwise picking the same file again would fire no event.
    input.value = '';
    if (first) onpick([first, ...rest]);
  }
</script>

<Button {...button} onclick={() => input.click()} />
<input bind:this={input} type="file" {accept} {multiple} onchange={pick} hidden />
