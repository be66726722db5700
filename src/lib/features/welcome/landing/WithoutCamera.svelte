<!-- The figures, and three of the app's screens in small. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import Search from '@lucide/svelte/icons/search';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import DrawnPeople from '../DrawnPeople.svelte';
  import Band from './Band.svelte';
</script>

{#snippet person(of: 'raj' | 'sam', name: string, trait: string)}
  <div class="person">
    <DrawnPeople {of} />
    <p><span class="name">{name}</span><br /><span class="soft small">{trait}</span></p>
  </div>
{/snippet}

{#snippet lookAlikes()}
  {@render person('raj', m.raj_name(), m.trait_glasses_none())}
  {@render person('sam', m.landing_note_name(), m.trait_glasses_glasses())}
{/snippet}

<div id="without-camera">
  <Band title={m.landing_no_camera()} lead={m.landing_no_camera_more()} dye="resist">
    <div class="frieze"><DrawnPeople of="first-row" /><DrawnPeople of="second-row" /></div>
    <ul>
      <li>
        <h3>{m.search_label()}</h3>
        <p class="soft">{m.landing_find()}</p>
        <div class="card stack">
          <p class="query"><Search size={20} aria-hidden="true" />{m.raj_clothes()}</p>
          <p class="name">{m.landing_find_question()}</p>
          {@render lookAlikes()}
        </div>
      </li>
      <li>
        <h3>{m.about_today()}</h3>
        <p class="soft">{m.landing_today()}</p>
        <div class="card stack"><DrawnPeople of="classroom" /></div>
      </li>
      <li>
        <h3>{m.landing_practise()}</h3>
        <p class="soft">{m.landing_practise_more()}</p>
        <div class="card on-iron pair">{@render lookAlikes()}</div>
      </li>
    </ul>
    <div class="ways-in">
      <Button icon={Repeat} tone="main" to="/app/practice/#samples">
        {m.practice_with_samples()}
      </Button>
      <p class="soft small">{m.landing_drawn_people()}</p>
    </div>
  </Band>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0 clamp(20px, 3vw, 40px);
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.5rem;
    padding-bottom: 2.25rem;
  }

  h3 {
    font-size: var(--text-large);
  }

  .card {
    justify-content: center;
    margin-top: 0.5rem;
    padding: 26px;
    background: light-dark(var(--cotton), var(--iron));
    outline: 4px dotted var(--rule);
    outline-offset: -13px;
  }

  .person,
  .query {
    display: flex;
    align-items: center;
    gap: 12px;
    line-height: 1.3;
  }

  .query {
    min-height: 48px;
    padding-inline: 16px;
    border: 1px solid var(--edge);
    border-radius: var(--pill);
  }

  .person {
    --drawing-width: 52px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: center;
    gap: 12px;
    text-align: center;
  }

  .pair .person {
    --drawing-width: min(100%, 144px);
    flex-direction: column;
  }

  .ways-in {
    align-items: center;
  }

  /* The gap is that between two figures of a row, so that two rows side by side read as one. */
  .frieze {
    display: grid;
    gap: 4px 0.65%;
    margin-bottom: clamp(32px, 4vw, 56px);
  }

  @media (min-width: 48em) {
    .frieze {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
