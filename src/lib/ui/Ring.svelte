<!-- The halo. Its states differ by line, so that colour never has to tell them apart. -->
<script lang="ts">
  let { state = 'confident' }: { state?: 'confident' | 'maybe' | 'no-match' } = $props();
</script>

<svg viewBox="0 0 100 100" class={state} aria-hidden="true">
  <circle cx="50" cy="50" r="46" pathLength="120" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--ring-weight, 10);
  }
  .maybe {
    stroke-dasharray: 0 var(--ring-pitch, 12);
    stroke-linecap: round;
    stroke-width: calc(var(--ring-weight, 10) * 1.3);
  }
  .no-match {
    opacity: 0.65;
    stroke-dasharray: calc(var(--ring-pitch, 12) * 1.25);
    stroke-width: calc(var(--ring-weight, 10) * 0.5);
  }
</style>
