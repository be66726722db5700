<!-- A question whose answer isn't on the page until the user asks for it. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Snippet } from 'svelte';
  import Citation from './Citation.svelte';
  import type { FiledQuestion } from './questions';

  interface Props {
    question: FiledQuestion;
    /** More buttons. They are given the id of the question's text, for `aria-describedby`. */
    children?: Snippet<[string]>;
  }

  let { question, children }: Props = $props();
  const { prompt, answer } = $derived(question);
  const id = $props.id();
  let open = $state(false);
</script>

<div class="question">
  <div class="asked">
    <p {id} class="name" lang={languageOf(prompt)}>{prompt}</p>
    <HearButton text={open ? [prompt, answer] : prompt} about={prompt} />
  </div>
  <div class="row">
    <Button
      icon={open ? EyeOff : Eye}
      aria-expanded={open}
      aria-describedby={id}
      onclick={() => (open = !open)}
    >
      {open ? m.notes_hide_answer() : m.notes_show_answer()}
    </Button>
    {@render children?.(id)}
  </div>
  <div class={['answer', { open }]} aria-live="polite">
    {#if open}
      <p class="name" lang={languageOf(answer)}>{answer}</p>
      <Citation {question} />
    {/if}
  </div>
</div>

<style>
  .asked {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-bottom: 0.75rem;
  }
  .asked p {
    line-height: 1.35;
    text-wrap: pretty;
  }
  .row > :global(:first-child) {
    flex: auto;
  }
  .open {
    display: grid;
    gap: 0.5rem;
    margin-top: 1rem;
  }
  .answer p {
    color: var(--indigo);
    font-size: var(--text-large);
  }
</style>
