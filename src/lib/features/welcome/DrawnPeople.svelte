<!-- Made-up people as figures. The build draws them as files, so they cost a page no script. -->
<script lang="ts">
  let { of }: { of: 'first-row' | 'second-row' | 'classroom' | 'raj' | 'sam' } = $props();
</script>

<div class={of}></div>

<style>
  div {
    flex: none;
    width: var(--drawing-width, 100%);
    aspect-ratio: 1;
    background: center / contain no-repeat;
    print-color-adjust: exact;
  }
  .first-row,
  .second-row {
    aspect-ratio: 616 / 96;
  }
  .first-row {
    background-image: url('../../generated/figures-first.svg');
  }
  .second-row {
    background-image: url('../../generated/figures-second.svg');
  }
  .classroom {
    aspect-ratio: 408 / 304;
    background-image: url('../../generated/figures-class.svg');
  }
  .raj {
    background-image: url('../../generated/figure-raj.svg');
  }
  .sam {
    background-image: url('../../generated/figure-sam.svg');
  }
</style>
