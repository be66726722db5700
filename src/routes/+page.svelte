<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
</script>

<Screen title={m.halo_tagline()}>
  <p>{m.halo_summary()}</p>
  {#snippet actions()}
    <Button icon={ArrowRight} tone="main" to="/app/">{m.open_halo()}</Button>
  {/snippet}
</Screen>
