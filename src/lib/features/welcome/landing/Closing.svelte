<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Users from '@lucide/svelte/icons/users';
  import Band from './Band.svelte';
</script>

<Band title={m.landing_start()} lead={m.landing_start_more()} dye="iron" split>
  <div class="ways-in">
    <Button icon={ArrowRight} tone="main" to="/app/">{m.open_halo()}</Button>
    <Button icon={Users} to="/app/practice/#samples">{m.practice_with_samples()}</Button>
  </div>
</Band>

<style>
  .ways-in {
    align-content: center;
    height: 100%;
  }
</style>
