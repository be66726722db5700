<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Star from './Star.svelte';

  const PROMISES = [m.promise_phone, m.promise_yes, m.promise_silence];
</script>

<section>
  <div class="panel on-iron">
    <h2>{m.promise_title()}</h2>
    <ul class="stack">
      {#each PROMISES as promise (promise)}
        <li><Star />{promise()}</li>
      {/each}
    </ul>
  </div>
</section>

<style>
  section {
    padding: clamp(64px, 8vw, 96px) var(--gutter);
    border-block: 6px solid var(--iron);
    background: url('./prints/madder.svg') center top / 64px repeat round var(--iron);
  }
  .panel {
    --ground: #7f251e;
    max-width: 52rem;
    margin-inline: auto;
    padding: clamp(32px, 6vw, 72px) clamp(20px, 6vw, 80px);
    border: 1.5px solid var(--cotton);
    outline: 8px solid var(--iron);
    text-align: center;
  }
  h2 {
    margin-bottom: 1.5rem;
    font-size: var(--text-section);
  }
  ul {
    --star-size: 26px;
    gap: 1.5rem;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 1.25rem;
    font-size: clamp(1.1875rem, 1rem + 0.7vw, 1.5rem);
    text-wrap: balance;
  }
  @media (forced-colors: active) {
    section {
      background: none;
    }
  }
</style>
