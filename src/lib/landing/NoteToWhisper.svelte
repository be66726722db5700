<!-- The app's own line writer, to try. -->
<script lang="ts">
  import HearButton from '$lib/device/HearButton.svelte';
  import { languageOf } from '$lib/i18n/languages';
  import { m } from '$lib/paraglide/messages';
  import { LIMITS } from '$lib/people/details';
  import { writeLine } from '$lib/people/line-writer';
  import Field from '$lib/ui/Field.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import Band from './Band.svelte';

  /** A field shows the example, in the language on screen, until it is typed in. */
  const typed = $state<{ name?: string; note?: string }>({});
  const name = $derived(typed.name ?? m.landing_note_name());
  const note = $derived(typed.note ?? m.landing_note_example());

  const details = $derived({
    name: name.trim().slice(0, LIMITS.name),
    note: note.trim().slice(0, LIMITS.note),
    whereMet: '',
  });
  const line = $derived(details.name && writeLine(details, 'warm'));
</script>

<Band title={m.landing_note()} lead={m.landing_note_more()} dye="resist" split>
  {#snippet intro()}
    <Field label={m.name()} limit={LIMITS.name} bind:value={() => name, (text) => (typed.name = text)} />
    <Field
      label={m.note()}
      limit={LIMITS.note}
      autocapitalize="none"
      bind:value={() => note, (text) => (typed.note = text)}
    />
    <noscript><p class="soft small">{m.landing_note_still()}</p></noscript>
  {/snippet}
  <figure class="on-iron stack">
    <figcaption class="soft small">
      <span class="halo"><Ring state={line ? 'confident' : 'no-match'} /></span>
      {m.line()}
    </figcaption>
    {#if line}
      <p class="line name" lang={languageOf(line)}>{line}</p>
      <HearButton text={line} />
    {:else}
      <p class="line soft">{m.landing_note_empty()}</p>
    {/if}
  </figure>
</Band>

<style>
  figure {
    align-items: center;
    justify-content: center;
    height: 100%;
    min-height: 260px;
    padding: 28px clamp(16px, 4vw, 48px);
    border: 1px solid var(--rule);
    border-radius: var(--card-radius);
    outline: 4px dotted #5d584f;
    outline-offset: -13px;
    text-align: center;
  }
  figcaption {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
  }
  .halo {
    --ring-weight: 8;
    width: clamp(44px, 6vw, 72px);
    color: var(--ink);
  }
  .line {
    font-size: clamp(1.375rem, 1rem + 1.4vw, 2rem);
  }
</style>
