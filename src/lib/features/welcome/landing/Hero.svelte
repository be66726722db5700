<script lang="ts">
  import mei from '$lib/generated/mei.svg';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import { focusAfterArrival } from '$lib/ui/navigation/focus';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Ear from '@lucide/svelte/icons/ear';
  import Play from '@lucide/svelte/icons/play';
  import Ring from '$lib/ui/Ring.svelte';
  import Medallion from './Medallion.svelte';
</script>

<div class="on-iron">
  <div class="hero measure">
    <h1 tabindex="-1" {@attach focusAfterArrival}>{m.halo_tagline()}</h1>
    <figure>
      <div class="picture">
        <Medallion />
        <div class="sitter"><img src={mei} alt="" width="480" height="480" /></div>
        <div class="halo"><Ring /></div>
      </div>
      <p class="line name">
        <Ear size={22} aria-hidden="true" />
        {m.sample_line({ name: m.mei_name(), note: m.mei_note() })}
      </p>
      <figcaption class="soft">{m.landing_drawn()}</figcaption>
    </figure>
    <div class="offer stack">
      <p class="summary">{m.halo_summary()}</p>
      <div class="ways-in">
        <Button icon={ArrowRight} tone="main" to="/app/">{m.open_halo()}</Button>
        <Button icon={Play} to="/try/">{m.minute_title()}</Button>
      </div>
      <p class="soft small">{m.landing_terms()}</p>
    </div>
  </div>
</div>

<style>
  .summary {
    text-wrap: pretty;
  }
  .hero {
    display: grid;
    gap: 20px clamp(32px, 5vw, 72px);
    padding-block: 16px clamp(36px, 5vw, 64px);
  }
  h1 {
    font-size: var(--text-display);
  }
  figure {
    display: grid;
    justify-items: center;
    justify-self: center;
    width: min(100%, 560px);
  }
  .picture {
    position: relative;
    width: min(100%, 37svh + 40px);
  }
  .sitter,
  .halo {
    position: absolute;
    border-radius: 50%;
  }
  .sitter {
    inset: 21.5%;
    overflow: hidden;
    background:
      radial-gradient(circle at 50% 48%, #46629d 30%, transparent 72%),
      url('./prints/indigo.svg') center / 20%;
  }
  img {
    display: block;
    width: 128%;
    height: auto;
    margin: 4% -14% 0;
  }
  .halo {
    --ring-weight: 3.6;
    inset: 16.5%;
    color: var(--resist);
    filter: drop-shadow(0 0 12px rgb(253 250 243 / 0.45));
    animation: settle 1.2s cubic-bezier(0.2, 0.7, 0.2, 1) both;
  }
  .line {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin-top: -13%;
    padding: 0.7em min(1em, 20px);
    border: 1px solid transparent;
    border-radius: var(--pill);
    background: var(--resist);
    box-shadow: 0 0 0 5px var(--ground);
    color: var(--iron);
    font-size: clamp(1rem, 0.8rem + 0.7vw, 1.3125rem);
  }
  figcaption {
    margin-top: 0.75rem;
    font-size: 0.8125rem;
    text-align: center;
  }
  @keyframes settle {
    from {
      opacity: 0;
      scale: 1.18;
    }
  }
  @media (min-width: 56em) {
    .hero {
      grid-template-columns: 1fr 1fr;
      row-gap: 28px;
    }
    h1 {
      align-self: end;
    }
    figure {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
    .picture {
      width: 100%;
    }
    .offer {
      gap: 1.5rem;
    }
    .summary {
      font-size: 1.3125rem;
    }
  }
  @media (forced-colors: active) {
    .halo {
      color: CanvasText;
    }
  }
</style>
