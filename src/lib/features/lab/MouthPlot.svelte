<!--
  Plots a mouth's opening and width over the last few seconds. The two lines differ by dash as well
  as by colour.
-->
<script lang="ts">
  import type { Mouth } from '$lib/engines/face/reading';
  import { m } from '$lib/paraglide/messages';
  import { PLOT_SECONDS } from './playback';
  import { figure } from './wording';

  let { trace }: { trace: readonly Mouth[] } = $props();

  const LINES = [
    { field: 'opening', label: m.lab_opening },
    { field: 'width', label: m.lab_width },
  ] as const;

  const pointsOf = (field: keyof Mouth): string =>
    trace.map((mouth, step) => `${step},${(1 - Math.min(mouth[field], 1)).toFixed(3)}`).join(' ');
</script>

<svg
  class="plot"
  viewBox="0 -0.05 {Math.max(trace.length - 1, 1)} 1.1"
  preserveAspectRatio="none"
  role="img"
  aria-label={m.lab_plot({ seconds: PLOT_SECONDS })}
>
  {#each LINES.toReversed() as { field } (field)}
    <polyline class={field} points={pointsOf(field)} />
  {/each}
</svg>
<ul class="pair small">
  {#each LINES as { field, label } (field)}
    <li class="row">
      <svg width="22" height="4" aria-hidden="true"><path class={field} d="M0 2H22" /></svg>
      {label({ value: figure(trace.at(-1)?.[field] ?? 0, 2) })}
    </li>
  {/each}
</ul>

<style>
  .plot {
    width: 100%;
    height: 88px;
    border-radius: 8px;
    background: var(--sunken);
  }
  ul {
    padding: 0;
  }
  .opening,
  .width {
    fill: none;
    stroke: var(--indigo);
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .width {
    stroke: var(--madder);
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
</style>
