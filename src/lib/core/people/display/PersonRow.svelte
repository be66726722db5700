<script lang="ts">
  import type { Snippet } from 'svelte';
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
    /** What to show in place of the person's cues. */
    children?: Snippet;
  }
  let { person, to, labels, children }: Props = $props();
</script>

<div>
  <a href={pathTo(to)}><PersonSummary {person} {labels} {children} /></a>
  <HearButton text={spokenSummary(person)} about={person.name} />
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
    min-height: 57px;
    padding-block: 4px;
    color: inherit;
    text-decoration: none;
  }
  a:hover :global(.name) {
    text-decoration: underline;
  }
  div > :global(.button) {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
</style>
