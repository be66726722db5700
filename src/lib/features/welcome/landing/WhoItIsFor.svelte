<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Band from './Band.svelte';
  import Star from './Star.svelte';

  const STUDY = { url: 'https://doi.org/10.1371/journal.pone.0322469', adults: 29, share: 0.35 };
  const affected = Math.round(STUDY.adults * STUDY.share);
</script>

<Band title={m.landing_who()} split>
  {#snippet intro()}
    <p>{m.landing_who_what()}</p>
    <p>{m.landing_who_for()}</p>
  {/snippet}
  <figure class="stack">
    <div class="adults">
      {#each { length: STUDY.adults }, adult}
        <div class={{ affected: adult < affected }}><Star hollow={adult >= affected} /></div>
      {/each}
    </div>
    <figcaption>
      <p class="name">{m.tour_fact()}</p>
      <a class="small" href={STUDY.url}>{m.landing_fact_source()}</a>
    </figcaption>
  </figure>
</Band>

<style>
  figure {
    justify-content: center;
    gap: 1.5rem;
    max-width: 34rem;
    height: 100%;
  }
  .adults {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: clamp(3px, 0.5vw, 6px);
    color: var(--indigo);
  }
  .affected {
    color: var(--madder);
  }
  figcaption p {
    font-size: var(--text-large);
    font-weight: 500;
    line-height: 1.4;
    text-wrap: pretty;
  }
  a {
    display: inline-block;
    align-content: center;
    min-height: var(--icon-control);
  }
</style>
