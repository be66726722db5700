<!-- Shows how far along a series of steps the user is. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';

  let { step, total }: { step: number; total: number } = $props();
</script>

<p class="row soft small">
  {#each { length: total }, index}<span class={{ reached: index < step }}></span>{/each}
  {m.step_of({ step, total })}
</p>

<style>
  span {
    width: 10px;
    height: 10px;
    margin-right: 2px;
    border: 1.5px solid var(--edge);
    rotate: 45deg;
  }
  .reached {
    border: 5px solid var(--madder);
  }
</style>
