<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import SixLimits from '../privacy/SixLimits.svelte';
  import Band from './Band.svelte';
</script>

<Band title={m.limits_title()} lead={m.landing_limits_more()}>
  <div class="limits"><SixLimits /></div>
</Band>

<style>
  @media (min-width: 48em) {
    .limits :global(ol) {
      grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
      gap: 2.5rem 4rem;
    }
  }
</style>
