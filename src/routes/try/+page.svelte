<script lang="ts">
  import { browser } from '$app/environment';
  import { Findings } from '$lib/features/welcome/demo/findings.svelte';
  import Summary from '$lib/features/welcome/demo/Summary.svelte';
  import Watching from '$lib/features/welcome/demo/Watching.svelte';
  import { m } from '$lib/paraglide/messages';
  import PageHead from '$lib/ui/PageHead.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  let findings = $state.raw(new Findings());
  let done = $state(false);

  function again(): void {
    findings = new Findings();
    done = false;
  }
</script>

<PageHead title={m.minute_title()} description={m.minute_intro()} />

{#if !browser}
  <Screen title={m.minute_title()} back="/">
    <p>{m.minute_intro()}</p>
    <noscript><p>{m.needs_javascript()}</p></noscript>
  </Screen>
{:else if done}
  <Summary {findings} onagain={again} />
{:else}
  <Watching {findings} ondone={() => (done = true)} />
{/if}
