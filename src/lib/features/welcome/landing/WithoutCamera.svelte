<!-- Three of the app's screens in small, with the sample people. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import Search from '@lucide/svelte/icons/search';
  import asha from '$lib/generated/asha.svg';
  import mei from '$lib/generated/mei.svg';
  import raj from '$lib/generated/raj.svg';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Band from './Band.svelte';
</script>

{#snippet row(portrait: string, name: string, cue: string)}
  <div class="person">
    <img src={portrait} alt="" width="480" height="480" loading="lazy" />
    <p><span class="name">{name}</span><br /><span class="soft small">{cue}</span></p>
  </div>
{/snippet}

<div id="without-camera">
  <Band title={m.landing_no_camera()} lead={m.landing_no_camera_more()}>
    <ul>
      <li>
        <h3>{m.search_label()}</h3>
        <p class="soft">{m.landing_find()}</p>
        <div class="card stack">
          <p class="query"><Search size={20} aria-hidden="true" />{m.raj_clothes()}</p>
          {@render row(raj, m.raj_name(), m.raj_note())}
        </div>
      </li>
      <li>
        <h3>{m.about_today()}</h3>
        <p class="soft">{m.landing_today()}</p>
        <div class="card stack">
          {@render row(asha, m.asha_name(), m.asha_clothes())}
          {@render row(mei, m.mei_name(), m.mei_glasses())}
        </div>
      </li>
      <li>
        <h3>{m.landing_practise()}</h3>
        <p class="soft">{m.landing_practise_more()}</p>
        <div class="card stack on-iron prompt">
          <p class="soft small">{m.practice_who()}</p>
          <p class="name">{m.mei_clothes()}<br />{m.mei_hair()}</p>
        </div>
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

  img {
    flex: none;
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: var(--indigo-wash);
  }

  .prompt {
    gap: 0.25rem;
    background: var(--ground);
    text-align: center;
  }

  .prompt .name {
    font-size: var(--text-large);
    line-height: 1.4;
  }

  .ways-in {
    align-items: center;
  }
</style>
