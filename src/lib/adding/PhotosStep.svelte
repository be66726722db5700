<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import PhotoBooth from '$lib/photos/PhotoBooth.svelte';
  import { loadShots, SHOTS, type Shot } from '$lib/photos/shots';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount } from 'svelte';
  import { saveDraftShots } from './draft';
  import type { Flow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';

  let { flow }: { flow: Flow } = $props();
  let shots = $state.raw<Shot[]>();

  onMount(() => void save(async () => (shots = await loadShots(flow.id, flow.draft.face))));

  const keep = (changed: Shot[]): Promise<void> =>
    save(async () => {
      await saveDraftShots(flow.id, changed);
      shots = changed;
    });
</script>

<StepScreen {flow} step="photos" title={m.photos_title()}>
  {#if shots}<PhotoBooth {shots} onchange={keep} />{/if}
  {#snippet actions()}
    <Button
      icon={ArrowRight}
      tone="main"
      disabled={!shots || shots.length < SHOTS.min}
      onclick={() => flow.goTo('cues')}
    >
      {m.continue_on()}
    </Button>
  {/snippet}
</StepScreen>
