<!-- The photo with a ring and a number for each face. A chosen face is enlarged and lit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boxAround, distance, type Point, type Size } from '$lib/engines/face/geometry';
  import type { Box } from '$lib/engines/face/reading';
  import { m } from '$lib/paraglide/messages';
  import ZoomPicture from '$lib/ui/zoom/ZoomPicture.svelte';
  import {
    headOf,
    isOnHead,
    marginFor,
    NUMBER_RADIUS,
    placeNumbers,
    type Head,
  } from './place-numbers';
  import type { NumberedFace } from './read-group-photo';

  interface Props {
    src: string;
    size: Size;
    faces: NumberedFace[];
    /** The number of the face that is lit. */
    chosen?: number;
    besideButtons: Snippet;
  }

  let { src, size, faces, chosen = $bindable(), besideButtons }: Props = $props();

  /** A group that spans less of the picture than this is enlarged from the start. */
  const SMALL_GROUP = 0.5;

  const maskId = $props.id();
  let picture: ZoomPicture;

  const headsAt = (scale: number): Head[] => faces.map(({ box }) => headOf(box, scale));
  const sizeAt = (scale: number): Size => ({
    width: size.width * scale,
    height: size.height * scale,
  });

  /** These people with their hair, clothes and neighbours, which tell more than a face does. */
  function partWith(people: readonly NumberedFace[]): Box {
    return boxAround(
      people.flatMap(({ box: { x, y, width, height } }) => [
        { x: x - 2 * width, y: y - 1.5 * height },
        { x: x + 3 * width, y: y + 3.5 * height },
      ]),
    );
  }

  const start = $derived.by(() => {
    if (faces.length === 0) return undefined;
    const group = partWith(faces);
    const span = Math.max(group.width / size.width, group.height / size.height);
    return span < SMALL_GROUP ? group : undefined;
  });

  /** Enlarges and lights the face with this number. */
  export function show(number: number): void {
    chosen = number;
    picture.show(partWith(faces.filter((face) => face.number === number)));
  }

  function ontap(point: Point): void {
    const [tapped] = faces
      .filter(({ box }) => isOnHead(point, headOf(box)))
      .sort((a, b) => distance(point, headOf(a.box)) - distance(point, headOf(b.box)));
    if (tapped && tapped.number !== chosen) show(tapped.number);
    else chosen = undefined;
  }
</script>

<ZoomPicture
  bind:this={picture}
  {src}
  alt={m.group_photo_picture()}
  {size}
  {start}
  marginAt={(scale) => marginFor(headsAt(scale), sizeAt(scale))}
  {besideButtons}
  {ontap}
>
  {#snippet overlay(scale, margin)}
    {const heads = $derived(headsAt(scale))}
    {const leaders = $derived(placeNumbers(heads, sizeAt(scale), margin))}
    {const lit = $derived(heads[faces.findIndex(({ number }) => number === chosen)])}
    <svg aria-hidden="true" data-unread>
      {#if lit}
        <mask id={maskId}>
          <rect width="100%" height="100%" fill="white" />
          <ellipse cx={lit.x} cy={lit.y} rx={lit.rx} ry={lit.ry} fill="black" />
        </mask>
        <rect class="shade" width="100%" height="100%" mask="url(#{maskId})" />
      {/if}
      {#each ['dark', 'light'] as stroke (stroke)}
        {#each faces as { number, verdict }, index (number)}
          {const head = $derived(heads[index])}
          {const leader = $derived(leaders[index])}
          {#if head && leader}
            <g class={[stroke, verdict.state]}>
              <ellipse cx={head.x} cy={head.y} rx={head.rx} ry={head.ry} />
              <line x1={leader.from.x} y1={leader.from.y} x2={leader.to.x} y2={leader.to.y} />
            </g>
          {/if}
        {/each}
      {/each}
      {#each faces as { number, verdict }, index (number)}
        {const spot = $derived(leaders[index]?.to)}
        <g class={['number', verdict.state]} transform="translate({spot?.x} {spot?.y})">
          <circle r={NUMBER_RADIUS} />
          <text dy="0.35em">{number}</text>
        </g>
      {/each}
    </svg>
  {/snippet}
</ZoomPicture>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  /* The shade is light enough to leave hair and clothes their colours. */
  .shade {
    fill: var(--iron);
    opacity: 0.4;
  }

  /* Each line is light on dark, so that it shows on any photo. */
  .dark {
    fill: none;
    stroke: var(--iron);
    stroke-opacity: 0.55;
    stroke-width: 3;
  }

  .light {
    fill: none;
    stroke: var(--resist);
  }

  .light line {
    stroke-width: 1.5;
  }

  .light ellipse {
    stroke-dasharray: 4 3;
  }

  .light.maybe ellipse {
    stroke-dasharray: 2 2;
    stroke-width: 2;
  }

  .light.confident ellipse {
    stroke-dasharray: none;
    stroke-width: 2;
  }

  .number {
    --disc: var(--iron);
    --digits: var(--resist);
  }

  .number.confident {
    --disc: var(--resist);
    --digits: var(--iron);
  }

  circle {
    fill: var(--disc);
    stroke: var(--digits);
  }

  text {
    fill: var(--digits);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
