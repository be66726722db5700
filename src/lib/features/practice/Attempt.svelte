<!-- The three ways to try: type the answer, pick it, or just think of it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import List from '@lucide/svelte/icons/list';
  import User from '@lucide/svelte/icons/user';
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { tidy } from '$lib/platform/i18n/text';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import type { Sides } from './sides';

  interface Props {
    field: Sides['field'];
    names: readonly string[];
    ontyped: (answer: string) => void;
    onpicked: (name: string) => void;
    onthought: () => void;
  }

  let { field, names, ontyped, onpicked, onthought }: Props = $props();
  let typed = $state('');
  let error = $state('');
  let isPicking = $state(false);
  const language = $derived(getLocale());
  /**
   * The names to pick from. They are held once shown, so that they don't change places under the
   * thumb. A change of language renews them, since sample names follow it.
   */
  const offered = $derived(isPicking && language ? untrack(() => names) : undefined);
</script>

{#if offered}
  <div class="pair" role="group" aria-label={m.practice_pick()} tabindex="-1" {@attach takeFocus}>
    {#each offered as name (name)}
      <Button icon={User} lang={languageOf(name)} onclick={() => onpicked(name)}>{name}</Button>
    {/each}
  </div>
  <HearButton text={offered.join(', ')} />
{:else}
  <Form
    check={() => (error = tidy(typed) ? '' : field.needed)}
    onsubmit={() => ontyped(tidy(typed))}
  >
    <Field
      label={field.label}
      bind:value={typed}
      {error}
      limit={field.limit}
      autocapitalize={field.autocapitalize}
      spellcheck={false}
      oninput={() => (error = '')}
    >
      {#snippet beside()}
        <Button icon={Check} type="submit" tone={typed ? 'main' : 'plain'} round>
          {m.practice_check()}
        </Button>
      {/snippet}
    </Field>
  </Form>
  {#if names.length > 1}
    <Button icon={List} onclick={() => (isPicking = true)}>{m.practice_pick()}</Button>
  {/if}
{/if}
<ActionBar>
  <Button icon={Eye} tone={typed || offered ? 'plain' : 'main'} onclick={onthought}>
    {m.practice_show()}
  </Button>
</ActionBar>
