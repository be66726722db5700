<script lang="ts">
  import Ring from '$lib/ui/Ring.svelte';
  import type { Caption } from './captions';
  import { placeRing } from './placement';

  interface Props {
    captions: readonly Caption[];
    frame: { width: number; height: number };
    mirrored: boolean;
  }

  let { captions, frame, mirrored }: Props = $props();
  const view = $state({ width: 0, height: 0 });
  const clamp = (value: number, least: number, most: number): number =>
    Math.min(Math.max(value, least), most);
</script>

<div class="rings" bind:clientWidth={view.width} bind:clientHeight={view.height} aria-hidden="true">
  {#each view.width ? captions : [] as { sighting, state, label } (sighting.track)}
    {const { x, y, diameter } = $derived(placeRing(sighting.box, frame, view, mirrored))}
    <div
      class="ring"
      data-ring={state}
      style:left="{x}px"
      style:top="{y}px"
      style:width="{diameter}px"
      style:--ring-weight={550 / diameter}
    >
      <Ring {state} />
      <span class="name" style:--anchor="{(-100 * clamp(x, 0, view.width)) / view.width}%">
        {label}
      </span>
    </div>
  {/each}
</div>

<style>
  .rings {
    position: absolute;
    inset: 0;
    overflow: hidden;
    forced-color-adjust: none;
  }
  .ring {
    --ring-pitch: 2.5;
    position: absolute;
    color: var(--resist);
    /* The dark edge keeps a white line visible against a white wall. */
    filter: drop-shadow(0 0 2px var(--iron));
    translate: -50% -50%;
    transition: 160ms linear;
    transition-property: left, top, width;
  }
  span {
    position: absolute;
    bottom: 4%;
    left: 50%;
    width: max-content;
    max-width: 80vw;
    padding: 0.2em 0.8em;
    border-radius: var(--pill);
    background: var(--iron);
    /* Near an edge of the screen it slides inwards, and stays whole. */
    translate: var(--anchor) 50%;
  }
  [data-ring='confident'] span {
    background: var(--resist);
    color: var(--iron);
  }
</style>
