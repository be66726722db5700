<!-- Somebody in a list, as a link. Those who go by ear also get a button that reads the row. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SLOW_SPEECH } from '$lib/core/settings/schema';
  import { settings } from '$lib/core/settings/settings';
  import { currentFragment, currentRoute } from '$lib/platform/i18n/navigation';
  import { pathTo, type Route } from '$lib/platform/i18n/paths';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import type { Details } from '../details';
  import type { Person } from '../person';
  import PersonSummary from './PersonSummary.svelte';
  import { spokenSummary } from './spoken-summary';

  interface Props {
    person: Details & Pick<Person, 'id' | 'sample'>;
    to: Route;
    labels?: readonly string[];
    /** What to show under the name, in place of who they are and how they look. */
    children?: Snippet;
  }
  let { person, to, labels, children }: Props = $props();

  const isOpen = $derived(to === `${currentRoute()}#${currentFragment()}`);
</script>

<div>
  <a href={pathTo(to)} aria-current={isOpen ? 'page' : undefined}>
    <PersonSummary {person} {labels} {children} />
  </a>
  {#if settings.pictureMenus || settings.speed <= SLOW_SPEECH}
    <HearButton text={spokenSummary(person)} about={person.name} />
  {/if}
</div>

<style>
  div,
  a {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  a {
    flex: 1;
    min-height: 60px;
    margin-inline: -8px;
    padding: 2px 8px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
  }
  /* A label takes the room beside the name, and so often makes a third line. */
  a:has(:global(.tag)) {
    padding-block: 10px;
  }
  a:hover :global(.name) {
    text-decoration: underline;
  }
  [aria-current] {
    outline: 2px solid var(--indigo);
    outline-offset: -2px;
    background: var(--raised);
  }
  div > :global(.button) {
    border-color: transparent;
  }
</style>
