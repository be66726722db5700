<!-- Somebody drawn with no face, from their traits and the colour of their clothes. -->
<script lang="ts">
  import { traitLabelsOf } from '../labels';
  import type { Traits } from '../traits';
  import { BARE_TILE, canDraw, drawFigure, VIEW_BOX } from './draw-figure';
  import { initialsOf } from './initials';
  import { readColours, type ColourCues } from './read-colours';
  import { readStyles } from './read-styles';

  /** Of the user's words for the clothes, hair and beard, only colours and styles are drawn. */
  interface Props extends ColourCues {
    traits: Traits;
    /** Gives the initials that stand in when nothing is known. Leave it out where it is the answer. */
    name?: string;
    /** The width and height, in CSS pixels. */
    size?: number;
  }
  let { traits, clothes, hair, beard, name = '', size = 48 }: Props = $props();

  const colours = $derived(readColours({ clothes, hair, beard }, traits));
  const styles = $derived(readStyles({ clothes, hair }, traits));
  const initials = $derived(canDraw(traits, colours) ? '' : initialsOf(name));
  const impressions = $derived(initials ? [BARE_TILE] : drawFigure(traits, colours, styles));
  const label = $derived(
    [
      ...traitLabelsOf(traits),
      ...(clothes && (colours.clothes ?? colours.headwear) ? [clothes] : []),
    ].join(', '),
  );
</script>

<svg
  width={size}
  height={size}
  viewBox={VIEW_BOX}
  class={{ bare: initials }}
  role="img"
  aria-label={label || undefined}
  aria-hidden={!label}
>
  {#each impressions as { path, fill, stroke, width, dashes, transform }, index (index)}
    <path d={path} {fill} {stroke} stroke-width={width} stroke-dasharray={dashes} {transform} />
  {/each}
  {#if initials}<text y="48">{initials}</text>{/if}
</svg>

<style>
  /* The colour is the tile's. It stays light enough in a dark theme for black hair to show. */
  svg {
    flex: none;
    border-radius: 25%;
    color: light-dark(#ccd4e4, #9ba8c6);
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  :global([data-higher-contrast='true']) svg:not(.bare) {
    color: #dde4f2;
  }
  .bare {
    color: light-dark(#ccd4e4, #2a3554);
  }
  text {
    fill: var(--indigo);
    font: 600 34px var(--heading-font);
    text-anchor: middle;
    dominant-baseline: central;
  }
  /* The dyes are what the figure says, so they stay, as a photo's colours do. */
  @media (forced-colors: active) {
    svg {
      color: #dde4f2;
      outline: 1px solid CanvasText;
      outline-offset: -1px;
    }
    .bare {
      color: Canvas;
    }
    text {
      fill: CanvasText;
    }
  }
  @media print {
    svg,
    .bare {
      color: #e6ebf5;
    }
    text {
      fill: #000;
    }
  }
</style>
