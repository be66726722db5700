<!-- The three ways to try: type the answer, pick it, or just think of it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import List from '@lucide/svelte/icons/list';
  import User from '@lucide/svelte/icons/user';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { tidy } from '$lib/platform/i18n/text';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import type { NameChoice } from '../cards/name-answers';
  import type { Sides } from './sides';

  interface Props {
    field: Sides['field'];
    /** The names to pick from, once the user has asked for them. */
    offered: readonly NameChoice[] | undefined;
    /** Asks for names to pick from, if there can be any. */
    onoffer: (() => void) | undefined;
    ontyped: (answer: string) => void;
    onpicked: (choice: NameChoice) => void;
    onthought: () => void;
  }

  let { field, offered, onoffer, ontyped, onpicked, onthought }: Props = $props();
  let typed = $state('');
  let wasEmpty = $state(false);
</script>

<div class="stack">
  {#if offered}
    <div class="pair" role="group" aria-label={m.practice_pick()} tabindex="-1" {@attach takeFocus}>
      {#each offered as choice (choice.person.id)}
        <Button icon={User} lang={languageOf(choice.label)} onclick={() => onpicked(choice)}>
          {choice.label}
        </Button>
      {/each}
    </div>
  {:else}
    <Form check={() => (wasEmpty = !tidy(typed))} onsubmit={() => ontyped(tidy(typed))}>
      <Field
        label={field.label}
        bind:value={typed}
        error={wasEmpty ? field.needed : ''}
        limit={field.limit}
        autocapitalize={field.autocapitalize}
        spellcheck={false}
        compact
        oninput={() => (wasEmpty = false)}
      >
        {#snippet beside()}
          <Button icon={Check} type="submit" tone={typed ? 'main' : 'plain'} round>
            {m.practice_check()}
          </Button>
        {/snippet}
      </Field>
    </Form>
    {#if onoffer}<Button icon={List} onclick={onoffer}>{m.practice_pick()}</Button>{/if}
  {/if}
</div>
<ActionBar>
  <Button icon={Eye} tone={typed || offered ? 'quiet' : 'main'} onclick={onthought}>
    {m.practice_show()}
  </Button>
</ActionBar>

<style>
  .stack {
    --button-width: auto;
    gap: 0.5rem;
    margin-top: 0.25rem;
  }
  .pair {
    gap: 0.5rem;
  }
  .pair :global(.button) {
    justify-content: start;
    gap: 6px;
    padding-inline: 12px 8px;
    text-align: start;
  }
</style>
