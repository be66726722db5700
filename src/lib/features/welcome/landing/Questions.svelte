<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { MODEL_BYTES } from '$lib/generated/model-size';
  import { m } from '$lib/paraglide/messages';
  import { formatMegabytes } from '$lib/platform/i18n/format-size';
  import Band from './Band.svelte';

  const QUESTIONS = [
    [m.landing_q_need, (): string => m.landing_a_need({ size: formatMegabytes(MODEL_BYTES) })],
    [m.landing_q_hold, m.landing_a_hold],
    [m.landing_q_hear, m.landing_a_hear],
    [m.landing_q_no, m.landing_a_no],
    [m.landing_q_sent, m.landing_a_sent],
    [m.landing_q_lost, m.landing_a_lost],
  ] as const;
</script>

<Band title={m.landing_questions()} dye="resist" split>
  {#snippet intro()}<div class="swatch"></div>{/snippet}
  {#each QUESTIONS as [question, answer], index (question)}
    <details open={index === 0}>
      <summary class="name">{question()}<Plus size={22} aria-hidden="true" /></summary>
      <p>{answer()}</p>
    </details>
  {/each}
</Band>

<style>
  .swatch {
    display: none;
    width: min(100%, 384px);
    aspect-ratio: 3 / 2;
    margin-top: 1.5rem;
    background: url('./prints/indigo.svg') 0 0 / calc(100% / 6);
    outline: 4px dotted var(--madder);
    outline-offset: 6px;
    translate: 10px;
  }
  @media (min-width: 56em) and (forced-colors: none) {
    .swatch {
      display: block;
    }
  }
  details {
    border-top: 1px solid var(--edge);
  }
  details:last-child {
    border-bottom: 1px solid var(--edge);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 64px;
    padding-block: 0.75rem;
    font-size: 1.1875rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary :global(svg) {
    color: var(--madder);
    transition: rotate 150ms;
  }
  [open] summary :global(svg) {
    rotate: 45deg;
  }
  p {
    padding-bottom: 1.25rem;
  }
</style>
