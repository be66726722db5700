<script lang="ts">
  import type { Size } from '$lib/engines/face/geometry';
  import { m } from '$lib/paraglide/messages';
  import type { NumberedFace } from './read-group-photo';

  let { src, size, faces }: { src: string; size: Size; faces: NumberedFace[] } = $props();

  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
</script>

<div>
  <img {src} alt={m.group_photo_picture()} />
  {#each faces as { number, box, verdict } (number)}
    <span
      class={verdict.state}
      style:left={percent(box.x, size.width)}
      style:top={percent(box.y, size.height)}
      style:width={percent(box.width, size.width)}
      style:height={percent(box.height, size.height)}
      aria-hidden="true"
      data-unread
    >
      <b>{number}</b>
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
  }

  img {
    display: block;
    width: 100%;
    border-radius: var(--card-radius);
  }

  span {
    position: absolute;
    border-radius: 50%;
    outline: 1px dashed var(--resist);
    outline-offset: 1px;
    box-shadow: 0 0 0 4px rgb(23 22 26 / 0.45);
  }

  .maybe {
    outline: 2px dotted var(--resist);
  }

  .confident {
    outline: 2px solid var(--resist);
  }

  b {
    position: absolute;
    top: 100%;
    left: 50%;
    min-width: 1.5em;
    padding-inline: 0.25em;
    border-radius: 1em;
    background: var(--iron);
    color: var(--resist);
    font-size: 12px;
    line-height: 1.5;
    text-align: center;
    white-space: nowrap;
    translate: -50% 0;
  }

  .confident b {
    background: var(--resist);
    color: var(--iron);
  }
</style>
