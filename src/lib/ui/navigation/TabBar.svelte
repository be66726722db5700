<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Ring from '../Ring.svelte';
  import { TABS } from './destinations';

  let { height = $bindable() }: { height: number } = $props();

  const isCurrent = (route: string): boolean =>
    route === '/app/' ? currentRoute() === route : currentRoute().startsWith(route);
</script>

<nav aria-label={m.tabs()} bind:offsetHeight={height}>
  {#each TABS as { route, label, icon: Glyph } (route)}
    <a href={pathTo(route)} aria-current={isCurrent(route) ? 'page' : undefined}>
      {#if route === '/app/whisper/'}
        <span class="lit"><Ring /></span>
      {:else}
        <span class="glyph"><Glyph aria-hidden="true" /></span>
      {/if}
      {label()}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: fixed;
    inset: auto 0 0;
    z-index: 3;
    display: flex;
    justify-content: center;
    gap: 6px;
    padding: 6px 4px max(6px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--rule);
    background: var(--raised);
  }
  a {
    display: flex;
    flex: 0 1 6.5rem;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 2px;
    border-radius: 14px;
    color: var(--ink-soft);
    /* Five labels share the width with room between them, however large the text is set. */
    font: 600 min(0.8125rem, 3.5vw) / 1.4 var(--heading-font);
    text-align: center;
    text-decoration: none;
  }
  a[aria-current] {
    color: var(--ink);
  }
  .glyph {
    display: grid;
    place-items: center;
    width: min(100%, 56px);
    height: 32px;
    border-radius: var(--pill);
  }
  [aria-current] .glyph {
    border: 1.5px solid var(--indigo);
    background: var(--indigo-wash);
    color: var(--indigo);
  }
  .lit {
    --ring-weight: 13;
    width: 58px;
    margin-top: -22px;
    padding: 12px;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: radial-gradient(
        circle,
        transparent 22%,
        rgb(253 250 243 / 0.3) 38%,
        transparent 62%
      )
      var(--iron);
    box-shadow:
      var(--machined),
      0 0 0 4px var(--raised);
    color: var(--resist);
  }
</style>
