<script lang="ts">
  import { lock } from '$lib/core/lock/lock.svelte';
  import WhisperMode from '$lib/features/whisper/screen/WhisperMode.svelte';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { onMount } from 'svelte';

  const demo = $derived(currentFragment() === 'demo');

  onMount(() => {
    lock.heldOpen = true;
    return () => (lock.heldOpen = false);
  });
</script>

{#key demo}<WhisperMode {demo} />{/key}
