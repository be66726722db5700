<!-- A list of places to go. -->
<script lang="ts">
  import { pathTo } from '$lib/platform/i18n/paths';
  import HearButton from '../voice/HearButton.svelte';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Destination } from './destinations';

  interface Props {
    items: readonly Destination[];
    /** Shows the names alone, two to a line, for a menu that must fit one screen. */
    brief?: boolean;
  }
  let { items, brief }: Props = $props();
</script>

<ul class={['card', { brief }]}>
  {#each items as { route, label, about, icon: Glyph } (route)}
    <li>
      <a href={pathTo(route)}>
        <span class="glyph"><Glyph aria-hidden="true" /></span>
        <span class="words">
          <span class="name">{label()}</span><span class="soft small">{about()}</span>
        </span>
        <ChevronRight aria-hidden="true" />
      </a>
      <span class="speaker"><HearButton text={[label(), about()]} about={label()} /></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.75rem min(0.875rem, 14px);
    border-radius: var(--card-radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--indigo-wash);
  }
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--indigo-wash);
    color: var(--indigo);
  }
  .words {
    display: grid;
    flex: 1;
  }
  .speaker {
    display: none;
  }

  :global(:root:not([data-picture-menus='true'])) .brief {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(40%, min(100%, 9rem)), 1fr));
    padding: 4px;

    li {
      display: grid;
      border: 0;
    }
    a {
      gap: 10px;
      min-height: 56px;
      padding: 4px 6px 4px 10px;
      border-radius: 16px;
    }
    .name {
      font-size: var(--text-small);
      font-weight: 600;
    }
    .glyph {
      width: auto;
      height: auto;
      background: none;
    }
    a > :global(svg),
    .small {
      display: none;
    }
  }

  :global([data-picture-menus='true']) {
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
      gap: 0.625rem;
      border: 0;
      background: none;
    }
    li {
      display: grid;
      grid-template-rows: 1fr auto;
      padding-bottom: 0.75rem;
      border: 1px solid var(--rule);
      border-radius: var(--card-radius);
      background: var(--raised);
      text-align: center;
    }
    a {
      flex-direction: column;
    }
    a > :global(svg),
    .small {
      display: none;
    }
    .glyph {
      width: 88px;
      height: 88px;
    }
    .glyph :global(svg) {
      scale: 2;
    }
    .speaker {
      display: block;
    }
  }
</style>
