<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatTime } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Naming } from '../meetings.svelte';

  let { namings, onclose }: { namings: Naming[]; onclose: () => void } = $props();
</script>

<Dialog title={m.who_was_that()} {onclose}>
  <ol class="stack">
    {#each namings as { person, at, wasWrong } (person.id)}
      <li data-about={person.id}>
        <Avatar {person} />
        <div>
          <p lang={languageOf(person.line.text)}>{person.line.text}</p>
          {#if wasWrong}<p><strong class="tag">{m.recent_wrong()}</strong></p>{/if}
          <p class="soft small">
            {formatTime(at)}{person.sample ? ` · ${m.sample_label()}` : ''}
          </p>
        </div>
      </li>
    {/each}
  </ol>
  <p class="soft small">{m.recent_not_kept()}</p>
  <Button icon={X} onclick={onclose}>{m.close()}</Button>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.875rem;
  }
</style>
