<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { onMount } from 'svelte';
  import CheckSection from './CheckSection.svelte';
  import { LiveRun } from './live-run.svelte';
  import LiveSection from './LiveSection.svelte';
  import ReplaySection from './ReplaySection.svelte';

  const run = new LiveRun();
  let checking = $state(false);

  onMount(() => () => run.stop());
</script>

<Screen title={m.lab_title()} back="/">
  <p>{m.lab_intro()}</p>
  <noscript><p>{m.needs_javascript()}</p></noscript>
  <LiveSection {run} disabled={checking} />
  <ReplaySection latest={run.recording} />
  <CheckSection bind:checking onstart={() => run.stop()} />
</Screen>

<Confirmation />
