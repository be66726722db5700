<!-- Shows the faces, scores and timings at one moment of a run, live or replayed. -->
<script lang="ts">
  import type { Backend } from '$lib/engines/face/reading';
  import { m } from '$lib/paraglide/messages';
  import MouthPlot from './MouthPlot.svelte';
  import type { LabView } from './playback';
  import { BACKEND_NAMES, figure, sampleName, talkerText, verdictText } from './wording';

  let { view, backend }: { view: LabView; backend: Backend } = $props();

  const ACTIVITIES = { talking: m.lab_talking, quiet: m.lab_quiet, unsure: m.lab_unsure };
  const { reads, mouthSamples } = $derived(view);
  const timings = $derived([
    [m.lab_backend(), BACKEND_NAMES[backend]],
    [m.lab_reads(), figure(reads.perSecond, 1)],
    [m.lab_samples(), figure(reads.perSecond + mouthSamples.perSecond, 1)],
    [m.lab_read_time(), figure(reads.meanMs, 0)],
    [m.lab_glance_time(), figure(mouthSamples.meanMs, 0)],
  ]);
</script>

<div class="stack readout">
  <p class="name">{view.faces.length > 0 ? talkerText(view.talker) : m.no_face_in_view()}</p>
  {#each view.faces as { sighting, scores, activity, trace }, index (index)}
    <div class="card stack face">
      <div class="row">
        <h3>{m.lab_face({ track: sighting.track })} · {verdictText(sighting.verdict)}</h3>
        <span class="tag">{ACTIVITIES[activity]()}</span>
      </div>
      <MouthPlot {trace} />
      <p class="soft small">{m.lab_scores()}</p>
      <dl class="small">
        {#each Object.entries(scores) as [id, score] (id)}
          <div class="row">
            <dt>{sampleName(id)}</dt>
            <dd>{figure(score, 2)}</dd>
          </div>
        {/each}
      </dl>
    </div>
  {/each}
  <dl class="card small">
    {#each timings as [name, value] (name)}
      <div class="row">
        <dt class="soft">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .readout {
    font-variant-numeric: tabular-nums;
  }
  .face {
    gap: 0.5rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
