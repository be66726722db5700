<script lang="ts">
  import asha from '$lib/generated/asha.svg';
  import raj from '$lib/generated/raj.svg';
  import unknown from '$lib/generated/unknown.svg';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import Play from '@lucide/svelte/icons/play';
  import Band from './Band.svelte';

  const states = $derived([
    {
      state: 'confident',
      portrait: asha,
      caption: m.sample_line({ name: m.asha_name(), note: m.asha_note() }),
      title: m.landing_sure(),
      more: m.landing_sure_more(),
    },
    {
      state: 'maybe',
      portrait: raj,
      caption: m.could_be_check({ name: m.raj_name(), cue: m.raj_clothes() }),
      title: m.landing_maybe(),
      more: m.landing_maybe_more(),
    },
    {
      state: 'no-match',
      portrait: unknown,
      caption: m.no_match(),
      title: m.landing_none(),
      more: m.landing_none_more(),
    },
  ] as const);
</script>

<Band title={m.landing_states()} lead={m.landing_states_more()} dye="indigo">
  <ul>
    {#each states as { state, portrait, caption, title, more } (state)}
      <li>
        <h3>{title}</h3>
        <p class="soft">{more}</p>
        <div class="niche">
          <div class="view">
            <img src={portrait} alt={m.sample_label()} width="480" height="480" />
            <div class="halo"><Ring {state} /></div>
          </div>
          <p class="caption name">{caption}</p>
        </div>
      </li>
    {/each}
  </ul>
  <div class="demo">
    <p class="soft small">{m.landing_states_drawn()}</p>
    <div class="ways-in">
      <Button icon={Play} tone="main" to="/try/">{m.minute_title()}</Button>
    </div>
  </div>
</Band>

<style>
  ul {
    display: grid;
    gap: 40px clamp(20px, 3vw, 40px);
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.375rem;
    justify-self: center;
    width: min(100%, 22rem);
    text-align: center;
  }
  h3 {
    font-size: 1.25rem;
  }
  .niche {
    display: grid;
    grid-template-rows: auto 1fr;
    order: -1;
    margin: 0 min(9vw, 36px) 1rem;
    overflow: hidden;
    border: 1.5px solid var(--cotton);
    border-radius: 180px 180px 14px 14px;
    outline: 4px dotted #6f84b3;
    outline-offset: 5px;
    background: var(--iron);
  }
  .view {
    position: relative;
    padding-top: 15%;
    background:
      radial-gradient(circle at 50% 45%, #35508a 42%, transparent 70%),
      url('./prints/indigo.svg') center / 48px;
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 10 / 9;
    object-fit: cover;
    object-position: top;
  }
  .halo {
    --ring-weight: 2.8;
    --ring-pitch: 3;
    position: absolute;
    inset: 11% 13% auto;
    color: var(--resist);
    filter: drop-shadow(0 0 1.5px var(--iron));
  }
  .caption {
    align-content: center;
    min-height: 4em;
    padding: 0.6em min(1em, 18px);
    border-top: 1.5px solid var(--cotton);
  }
  li:first-child .caption {
    background: var(--resist);
    color: var(--iron);
  }
  .demo {
    display: grid;
    align-items: center;
    gap: 1rem 3rem;
    margin-top: clamp(32px, 4vw, 56px);
    padding-top: 1.5rem;
    border-top: 1px solid #4a5f8f;
  }
  @media (min-width: 48em) {
    ul {
      grid-template-columns: repeat(3, 1fr);
    }
    .niche {
      margin-inline: 9px;
      margin-bottom: 1.25rem;
    }
    .demo {
      grid-template-columns: minmax(0, 40rem) auto;
      justify-content: space-between;
    }
  }
  @media (forced-colors: active) {
    /* This is a picture with a white ring, so its ground has to stay dark. */
    .view {
      forced-color-adjust: none;
      background: var(--iron);
    }
  }
</style>
