<script lang="ts">
  import { untrack } from 'svelte';
  import { browser } from '$app/environment';
  import type { PersonId } from '$lib/core/people/person';
  import Summary from '$lib/features/welcome/demo/Summary.svelte';
  import Watching from '$lib/features/welcome/demo/Watching.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentProgress, replaceProgress } from '$lib/ui/navigation/way-back.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  /** Whom the minute named, once it is over. Back from a link of the summary returns to it. */
  let named = $state.raw(currentProgress().namedInMinute);

  function setNamed(ids: PersonId[] | undefined): void {
    named = ids;
    untrack(() => replaceProgress({ namedInMinute: ids }));
  }
</script>

<PageHead title={m.minute_title()} description={m.minute_intro()} />

{#if !browser}
  <Screen title={m.minute_title()} back="/">
    <p>{m.minute_intro()}</p>
    <noscript><p>{m.needs_javascript()}</p></noscript>
  </Screen>
{:else if named}
  <Summary namedIds={named} onagain={() => setNamed(undefined)} />
{:else}
  <Watching ondone={setNamed} />
{/if}
