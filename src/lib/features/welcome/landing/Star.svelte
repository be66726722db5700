<!--
  One stamp of the eight-pointed block, in the text's colour. Whatever it wraps sits at its centre.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { hollow = false, children }: { hollow?: boolean; children?: Snippet } = $props();
</script>

<span class={{ hollow }} aria-hidden="true">
  <svg viewBox="-21 -21 42 42">
    <path
      d="M0-20 5.9-14.1H14.1V-5.9L20 0 14.1 5.9V14.1H5.9L0 20-5.9 14.1H-14.1V5.9L-20 0-14.1-5.9V-14.1H-5.9Z"
    />
    <circle r={children ? 12 : 7.5} pathLength={children ? 24 : 8} class={{ fine: children }} />
  </svg>
  {@render children?.()}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--star-size, 100%);
  }
  span > :global(*) {
    grid-area: 1 / 1;
  }
  span > :global(svg + svg) {
    width: 33%;
    height: auto;
    color: var(--ground);
  }
  svg {
    width: 100%;
  }
  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
  circle {
    fill: none;
    stroke: var(--ground);
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 3.2;
  }
  .fine {
    stroke-width: 1.1;
  }
  .hollow path {
    fill: none;
  }
  .hollow circle {
    stroke: currentColor;
    stroke-width: 1.8;
  }
  @media (forced-colors: active) {
    span {
      --ground: Canvas;
      forced-color-adjust: none;
      color: CanvasText;
    }
  }
</style>
