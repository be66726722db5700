<!-- What the person being added reads and answers. It shows nothing of the user's but the line. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Decision, Terms } from '$lib/core/links/payloads';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import MachineTranslated from '$lib/ui/MachineTranslated.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  interface Props extends Terms {
    /** The asker chose to say that they have face blindness. */
    namesCondition: boolean;
    onanswer: (reply: Decision) => void;
    children?: Snippet;
  }

  let { name, line, isChild, keepLastSeen, namesCondition, onanswer, children }: Props = $props();
  let ticked = $state(false);
  let learns = $state(true);
</script>

<Screen
  title={isChild ? m.agree_title_child({ name }) : m.agree_title({ name })}
  tabTitle={m.agree_tab()}
>
  <p>
    {#if isChild}{m.agree_for_guardian()}{/if}
    {namesCondition ? m.agree_face_blindness() : m.agree_bad_with_faces()}
    {isChild ? m.agree_why_child({ name }) : m.agree_why()}
  </p>
  <blockquote class="card name" lang={languageOf(line)}>{line}</blockquote>
  <ul class="small">
    <li>{m.agree_photos()}</li>
    {#if keepLastSeen}<li>{m.agree_last_seen({ name })}</li>{/if}
    {#if !isChild}<li>{m.agree_learn_more()}</li>{/if}
    <li>{m.agree_withdraw()}</li>
  </ul>
  <MachineTranslated />
  <!-- The ticks stand with the buttons, so that they are in view whenever the buttons are. -->
  {#snippet actions()}
    {#if !isChild}<Toggle label={m.agree_learn()} bind:checked={learns} />{/if}
    <Toggle
      label={isChild ? m.agree_tick_guardian({ name }) : m.agree_tick({ name })}
      bind:checked={ticked}
    />
    <div class="pair">
      <Button icon={X} onclick={() => onanswer({ yes: false, learns: false })}>{m.no()}</Button>
      <Button
        icon={Check}
        disabled={!ticked}
        onclick={() => onanswer({ yes: true, learns: learns && !isChild })}
      >
        {m.agree()}
      </Button>
    </div>
    {@render children?.()}
  {/snippet}
</Screen>

<style>
  blockquote {
    border-color: var(--indigo);
    font-size: var(--text-large);
  }
  ul {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.25em;
  }
</style>
