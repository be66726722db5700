<script lang="ts">
  import HearButton from '$lib/device/HearButton.svelte';
  import { languageOf } from '$lib/i18n/languages';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/people/Avatar.svelte';
  import Facts from '$lib/people/Facts.svelte';
  import type { Person } from '$lib/people/person';
  import { spokenSummary } from '$lib/people/spoken-summary';

  let { person, playing }: { person: Person; playing: boolean } = $props();
</script>

<li
  class="card stack"
  aria-current={playing || undefined}
  {@attach (card) => void (playing && card.scrollIntoView({ block: 'nearest' }))}
>
  <div class="who">
    <Avatar {person} />
    <div>
      <p class="name" lang={languageOf(person.line.text)}>{person.line.text}</p>
      {#if person.sample}<span class="tag">{m.sample_label()}</span>{/if}
      {#if person.neverWhisper}<span class="tag">{m.never_whisper()}</span>{/if}
    </div>
    <HearButton text={spokenSummary(person)} about={person.name} />
  </div>
  <Facts details={person} />
</li>

<style>
  [aria-current] {
    outline: 3px solid var(--indigo);
  }
  .who {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.5rem 14px;
  }
  .who div {
    flex: 1 1 7rem;
  }
</style>
