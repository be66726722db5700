<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { pathTo } from '$lib/platform/i18n/paths';

  const LINKS = [
    ['/privacy/', m.privacy],
    ['/terms/', m.terms],
    ['/safety/', m.safety],
  ] as const;
</script>

<nav class="row" aria-label={m.policy_links()}>
  {#each LINKS as [route, label] (route)}
    <a href={pathTo(route)} aria-current={route === currentRoute() ? 'page' : undefined}>
      {label()}
    </a>
  {/each}
</nav>

<style>
  nav {
    column-gap: 1.5rem;
  }
  a {
    display: flex;
    align-items: center;
    min-height: var(--icon-control);
  }
  [aria-current] {
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }
</style>
