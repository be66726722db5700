<script lang="ts">
  import Avatar from '$lib/core/people/Avatar.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatTime } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import X from '@lucide/svelte/icons/x';

  let { meetings, onclose }: { meetings: { person: Person; at: number }[]; onclose: () => void } =
    $props();
</script>

<Dialog title={m.who_was_that()} {onclose}>
  {#if meetings.length === 0}
    <p>{m.recent_none()}</p>
  {:else}
    <ol class="stack">
      {#each meetings as { person, at } (person.id)}
        <li>
          <Avatar {person} />
          <div>
            <p lang={languageOf(person.line.text)}>{person.line.text}</p>
            <p class="soft small">
              {formatTime(at)}{person.sample ? ` · ${m.sample_label()}` : ''}
            </p>
          </div>
        </li>
      {/each}
    </ol>
  {/if}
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
