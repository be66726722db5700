<!--
  A picture to zoom and pan: by pinching and dragging, by Ctrl and the wheel, by keys, and by taps
  alone. While it is whole, a finger on it scrolls the page.
-->
<script lang="ts">
  import Shrink from '@lucide/svelte/icons/shrink';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Snippet } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { distance, meanOf, type Point, type Size } from '$lib/engines/face/geometry';
  import type { Box } from '$lib/engines/face/reading';
  import { m } from '$lib/paraglide/messages';
  import Button from '../Button.svelte';
  import { confine, move, pointAt, topZoomOf, viewOf, WHOLE, type PictureView } from './view';

  interface Props {
    src: string;
    alt: string;
    size: Size;
    /** The part that is shown first, in the picture's pixels. Without it, the whole. */
    start?: Box;
    /** Drawn over the picture, in screen pixels from its corner. It is given scale and margin. */
    overlay?: Snippet<[number, number]>;
    /** The room that the overlay needs above and below the whole picture, at this scale. */
    marginAt?: (scale: number) => number;
    /** The most that it may take of the screen's height. */
    heightShare?: number;
    /** Shares the row of the buttons that zoom. */
    besideButtons?: Snippet;
    /** Hears of a tap on this point of the picture, after the view has gone there. */
    ontap?: (point: Point) => void;
  }

  let {
    src,
    alt,
    size,
    start,
    overlay,
    marginAt,
    heightShare = 0.6,
    besideButtons,
    ontap,
  }: Props = $props();

  const ZOOM_STEP = 2;
  const KEY_STEP_PX = 60;
  const WHEEL_PX_FOR_A_STEP = 150;
  /** A press that moves further than this is a drag. */
  const TAP_SLACK_PX = 8;

  const hintId = $props.id();
  let element: HTMLElement;
  let width = $state(0);
  /** The view that the user has gone to. Another picture starts afresh. */
  let chosen = $derived.by((): PictureView | undefined => void src);

  const framing = $derived.by(() => {
    // Unlike `innerHeight`, this stays the same while a phone's toolbar slides away.
    const tallest = heightShare * document.documentElement.clientHeight;
    const wholeScale = Math.min(width / size.width, tallest / size.height);
    const margin = (width && marginAt?.(wholeScale)) ?? 0;
    const frame = { width, height: size.height * wholeScale + 2 * margin };
    return { picture: size, frame, wholeScale, margin };
  });
  const view = $derived(confine(chosen ?? (start ? viewOf(start, framing) : WHOLE), framing));
  const scale = $derived(view.zoom * framing.wholeScale);
  const middle = $derived({ x: width / 2, y: framing.frame.height / 2 });
  const isWhole = $derived(view.zoom === 1);

  /** Goes to this part of the picture, and brings the picture onto the screen. */
  export function show(part: Box): void {
    chosen = viewOf(part, framing);
    element.scrollIntoView({ block: 'nearest' });
  }

  function zoomBy(factor: number, from = middle): void {
    chosen = move(view, framing, { from, factor });
  }

  function panBy(x: number, y: number): void {
    const from = { x: middle.x + x * KEY_STEP_PX, y: middle.y + y * KEY_STEP_PX };
    chosen = move(view, framing, { from, to: middle });
  }

  const KEYS: Record<string, () => void> = {
    '+': () => zoomBy(ZOOM_STEP),
    '=': () => zoomBy(ZOOM_STEP),
    '-': () => zoomBy(1 / ZOOM_STEP),
    '0': () => (chosen = WHOLE),
    ArrowLeft: () => panBy(-1, 0),
    ArrowRight: () => panBy(1, 0),
    ArrowUp: () => panBy(0, -1),
    ArrowDown: () => panBy(0, 1),
  };

  function onkeydown(event: KeyboardEvent): void {
    const act = KEYS[event.key];
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
    const isForPage = isWhole && event.key.startsWith('Arrow');
    if (!act || isForBrowser || isForPage) return;
    event.preventDefault();
    act();
  }

  function inFrame({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** A pinch on a trackpad also arrives as the wheel with Ctrl. */
  function onwheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(ZOOM_STEP ** (-event.deltaY / WHEEL_PX_FOR_A_STEP), inFrame(event));
  }

  const pointers = new SvelteMap<number, Point>();
  let travelled = 0;

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, inFrame(event));
  }

  /** The middle of the fingers that are down, and how far apart they are. */
  function grip(): { middle: Point; spread: number } {
    const points = [...pointers.values()];
    const [first, second] = points;
    const spread = first && second ? distance(first, second) : 0;
    return { middle: meanOf(points), spread: Math.max(spread, 1) };
  }

  function onpointermove(event: PointerEvent): void {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, inFrame(event));
    const after = grip();
    travelled += distance(before.middle, after.middle);
    const factor = after.spread / before.spread;
    chosen = move(view, framing, { from: before.middle, to: after.middle, factor });
  }

  function release({ pointerId }: PointerEvent): void {
    pointers.delete(pointerId);
  }

  /** A tap brings its spot to the middle, so that nobody has to drag. A double tap counts once. */
  function onclick(event: MouseEvent): void {
    // Enter and Space have no spot on the picture.
    if (event.detail === 0) return zoomBy(ZOOM_STEP);
    if (travelled > TAP_SLACK_PX || event.detail > 1) return;
    const from = inFrame(event);
    const point = pointAt(from, view, framing);
    chosen = move(view, framing, { from, to: middle, factor: isWhole ? ZOOM_STEP : 1 });
    ontap?.(point);
  }
</script>

<svelte:window {onpointermove} onpointerup={release} onpointercancel={release} />

<div class="stack">
  <div
    class="frame"
    style:height="{framing.frame.height}px"
    bind:this={element}
    bind:clientWidth={width}
  >
    {#if width > 0}
      <div
        class="picture"
        style:width="{size.width * scale}px"
        style:height="{size.height * scale}px"
        style:translate="{middle.x - view.centre.x * scale}px {middle.y - view.centre.y * scale}px"
      >
        <img {src} {alt} draggable="false" />
        {@render overlay?.(scale, framing.margin)}
      </div>
    {/if}
    <!-- It lies over the picture, since a screen reader wouldn't find an image inside a button. -->
    <button
      type="button"
      class={{ zoomed: !isWhole }}
      aria-label={m.zoom_picture()}
      aria-describedby={hintId}
      data-unread
      {onkeydown}
      {onwheel}
      {onpointerdown}
      {onclick}
    ></button>
  </div>
  <p id={hintId} hidden>{m.zoom_keys()}</p>
  <!-- A `disabled` button would drop the focus as the zoom reaches its end. -->
  <div class="row" data-unread>
    {@render besideButtons?.()}
    <Button
      icon={Shrink}
      tone="quiet"
      round
      aria-disabled={isWhole}
      onclick={() => (chosen = WHOLE)}
    >
      {m.zoom_whole()}
    </Button>
    <Button
      icon={ZoomOut}
      tone="quiet"
      round
      aria-disabled={isWhole}
      onclick={() => zoomBy(1 / ZOOM_STEP)}
    >
      {m.zoom_out()}
    </Button>
    <Button
      icon={ZoomIn}
      tone="quiet"
      round
      aria-disabled={view.zoom === topZoomOf(framing)}
      onclick={() => zoomBy(ZOOM_STEP)}
    >
      {m.zoom_in()}
    </Button>
  </div>
</div>

<style>
  .stack {
    gap: 0;
  }

  .frame {
    position: relative;
    /* Unlike `hidden`, this can't be scrolled by the browser. */
    overflow: clip;
    border-radius: 6px;
    background: var(--sunken);
    -webkit-user-select: none;
    user-select: none;
  }

  .frame:has(:focus-visible) {
    outline: 3px solid var(--indigo);
    outline-offset: 2px;
  }

  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border: 0;
    background: none;
    cursor: zoom-in;
    touch-action: pan-y;
    -webkit-tap-highlight-color: transparent;
  }

  .zoomed {
    cursor: grab;
    touch-action: none;
  }

  .picture {
    position: absolute;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .row {
    justify-content: end;
    gap: 0;
  }
</style>
