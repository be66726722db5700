<script lang="ts">
  import { onMount } from 'svelte';
  import CheckSection from '$lib/features/lab/CheckSection.svelte';
  import { LiveRun } from '$lib/features/lab/live-run.svelte';
  import LiveSection from '$lib/features/lab/LiveSection.svelte';
  import ReplaySection from '$lib/features/lab/ReplaySection.svelte';
  import { m } from '$lib/paraglide/messages';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  const run = new LiveRun();
  let checking = $state(false);

  onMount(() => () => run.stop());
</script>

<PageHead title={m.lab_title()} description={m.lab_intro()} />
<Screen title={m.lab_title()} back="/">
  <p>{m.lab_intro()}</p>
  <noscript><p>{m.needs_javascript()}</p></noscript>
  <LiveSection {run} disabled={checking} />
  <ReplaySection latest={run.recording} />
  <CheckSection bind:checking onstart={() => run.stop()} />
</Screen>

<Confirmation />
