<!-- Draws a ring and a label for each face, over the camera's picture. -->
<script lang="ts">
  import type { Size } from '$lib/engines/face/geometry';
  import type { Box } from '$lib/engines/face/reading';
  import Ring from '$lib/ui/Ring.svelte';
  import type { RingLabel } from './captions';
  import { laneOf, placeLabels, ringAround } from './placement';
  import { boxInView } from './view';

  interface Props {
    /** The labels, in the order in which they get to choose a place. */
    labels: readonly RingLabel[];
    /** Every face in the frame, with a ring or not. No label covers one. */
    boxes: readonly Box[];
    frame: Size;
    mirrored: boolean;
  }

  let { labels, boxes, frame, mirrored }: Props = $props();

  const view = $state({ width: 0, height: 0 });
  /** Each label's size as laid out, by its track. */
  const sizes = $state<Record<number, Size | undefined>>({});

  const faces = $derived(boxes.map((box) => boxInView(box, frame, { ...view, mirrored })));
  const ringed = $derived(
    labels.flatMap(({ sighting, text }) => {
      const face = faces[boxes.indexOf(sighting.box)];
      return face && view.width
        ? { ...sighting, text, face, size: sizes[sighting.track] ?? { width: Infinity, height: 0 } }
        : [];
    }),
  );
  const spots = $derived(placeLabels(ringed, faces, view));

  /**
   * How many dots a ring of this width has, in fives so that its dashes meet too. With a fixed
   * number, a small dotted ring would look solid.
   */
  const dotsAround = (width: number): number => 5 * Math.max(2, Math.round(width / 20));

  const measure = (track: number) => (label: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      sizes[track] = { width: label.offsetWidth, height: label.offsetHeight };
    });
    observer.observe(label);
    return () => {
      observer.disconnect();
      sizes[track] = undefined;
    };
  };
</script>

<div class="rings" bind:clientWidth={view.width} bind:clientHeight={view.height} aria-hidden="true">
  {#each ringed as { track, verdict, text, face }, index (track)}
    {const ring = $derived(ringAround(face))}
    {const spot = $derived(spots[index])}
    {const ownTrack = $derived(track)}
    <div
      class="ring"
      data-ring={verdict.state}
      style:left="{ring.x}px"
      style:top="{ring.y}px"
      style:width="{ring.width}px"
      style:--ring-weight={550 / ring.width}
      style:--ring-pitch={120 / dotsAround(ring.width)}
    >
      <Ring state={verdict.state} />
      <span
        class="name"
        style:visibility={spot ? undefined : 'hidden'}
        style:translate={spot && `${spot.x - ring.x}px ${spot.y - ring.y}px`}
        style:max-width="{laneOf(face, faces, view).width}px"
        {@attach measure(ownTrack)}
      >
        {text}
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
    position: absolute;
    color: var(--resist);
    transition: 160ms linear;
    transition-property: left, top, width;
  }

  /* The dark edge keeps a white line visible against a white wall. */
  .ring > :global(svg) {
    filter: drop-shadow(0 0 2px var(--iron));
  }

  span {
    position: absolute;
    inset: 0 auto auto 0;
    z-index: 1;
    width: max-content;
    padding: 0.2em 0.6em;
    border-radius: 0.9em;
    background: var(--iron);
    font-size: min(1rem, 4.4vmin);
    text-align: center;
  }

  [data-ring='confident'] span {
    background: var(--resist);
    color: var(--iron);
  }
</style>
