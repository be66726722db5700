<!--
  Every trait as a chip, with the values of one kind joined in a strip. Those read from the words are
  down already, and one tap corrects them. No chip moves when it is pressed.
-->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { oneTabStop } from '$lib/ui/navigation/one-tab-stop';
  import { chipLabel, TRAIT_KIND_LABELS, traitLabel } from './labels';
  import { afterTap, valuesOf, withTaps } from './traits';
  import type { TappedTraits, TraitKind, Traits } from './traits';

  interface Props {
    /** What the user's words say. */
    read: Traits;
    tapped: TappedTraits;
  }
  let { read, tapped = $bindable() }: Props = $props();

  const traits = $derived(withTaps(read, tapped));
</script>

{#snippet strips(kinds: TraitKind[])}
  {#each kinds as kind (kind)}
    <div class={['strip', kind]} role="group" aria-label={TRAIT_KIND_LABELS[kind]()}>
      {#each valuesOf(kind) as value (value)}
        <button
          type="button"
          aria-label={traitLabel({ kind, value })}
          aria-pressed={traits[kind] === value}
          onclick={() => (tapped = afterTap(tapped, read, { kind, value }))}
        >
          {#if kind === 'hairColour'}<span class={['swatch', value]}></span>{/if}
          {chipLabel({ kind, value })}
        </button>
      {/each}
    </div>
  {/each}
{/snippet}

<div
  class="trait-chips"
  role="toolbar"
  aria-label={m.traits_title()}
  data-quick-taps
  {@attach oneTabStop()}
>
  <div class="part">{@render strips(['who', 'height', 'build', 'age'])}</div>
  <div class="part hair">
    <span class="name" aria-hidden="true">{m.trait_hair()}</span>
    {@render strips(['hairLength', 'hairColour', 'hairForm'])}
  </div>
  <div class="part">{@render strips(['headwear', 'beard', 'glasses', 'aid'])}</div>
</div>

<style>
  .trait-chips {
    display: grid;
    gap: 6px;
    font-size: var(--text-small);
    line-height: 1.2;
  }
  .part {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .hair {
    margin-inline: -6px;
    padding: 6px;
    border-radius: 26px;
    background: var(--sunken);
  }
  .name {
    flex: 0 1 20%;
    min-width: fit-content;
    padding-inline: 0.75em;
  }
  .strip {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    border-radius: 22px;
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--rule);
  }
  .hairColour {
    flex-basis: 100%;
    border-radius: 16px;
  }
  button {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 5px;
    border: 2px solid transparent;
    border-radius: 22px;
    background: none;
    cursor: pointer;
  }
  /* A hairline parts two neighbours, unless the ring of one does. */
  [aria-pressed='false'] + [aria-pressed='false']::before {
    content: '';
    position: absolute;
    inset: 25% auto 25% -2px;
    border-left: 1px solid var(--rule);
  }
  /* A stroke thickens the letters without widening them, as bold type would. */
  [aria-pressed='true'] {
    border-color: var(--indigo);
    background: var(--indigo-wash);
    color: var(--indigo);
    -webkit-text-stroke: 0.04em;
  }
  .hairColour button {
    flex-direction: column;
    gap: 2px;
    padding: 3px 3px 1px;
    border-radius: 16px;
    font-size: 0.875rem;
  }
  .swatch {
    width: 26px;
    height: 12px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    forced-color-adjust: none;
  }
  .black {
    background: #17161a;
  }
  .brown {
    background: #6f4527;
  }
  .blonde {
    background: #e2bb5c;
  }
  .red {
    background: #c2531f;
  }
  .grey {
    background: #c9c7c4;
  }
  .bright {
    background: linear-gradient(90deg, #d9448f 50%, #2b9bb3 50%);
  }
  @media (hover: hover) {
    [aria-pressed='false']:hover {
      border-color: var(--outline);
    }
  }
  @media (forced-colors: active) {
    .strip {
      outline: 1px solid;
    }
    [aria-pressed='false'] {
      border-color: ButtonFace;
    }
    [aria-pressed='true'] {
      border-color: Highlight;
    }
  }
</style>
