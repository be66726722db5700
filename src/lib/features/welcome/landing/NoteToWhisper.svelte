<!-- Lets a visitor try the app's own line writer on a name and a note. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Field from '$lib/ui/forms/Field.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Band from './Band.svelte';

  /**
   * What the visitor has typed. Until then, a field shows the example in the language on screen.
   */
  const typed = $state<{ name?: string; note?: string }>({});
  const name = $derived(typed.name ?? m.landing_note_name());
  const note = $derived(typed.note ?? m.landing_note_example());

  /**
   * The line writer. It is fetched at the first key, since most visitors only read. Until then the
   * example's line stands.
   */
  let writer = $state.raw<typeof import('./note-writer')>();
  const line = $derived(writer ? writer.lineFor(name, note) : m.landing_note_line());

  async function type(field: keyof typeof typed, text: string): Promise<void> {
    typed[field] = text;
    writer ??= await import('./note-writer');
  }
</script>

<Band title={m.landing_note()} lead={m.landing_note_more()} dye="resist" split>
  {#snippet intro()}
    <Field
      label={m.name()}
      limit={writer?.LIMITS.name}
      bind:value={() => name, (text) => type('name', text)}
    />
    <Field
      label={m.note()}
      limit={writer?.LIMITS.note}
      autocapitalize="none"
      bind:value={() => note, (text) => type('note', text)}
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
