<script lang="ts">
  import { currentFragment } from '$lib/i18n/navigation';
  import { lock } from '$lib/lock/lock.svelte';
  import WhisperMode from '$lib/whisper/WhisperMode.svelte';
  import { onMount } from 'svelte';

  const demo = $derived(currentFragment() === 'demo');

  onMount(() => {
    lock.heldOpen = true;
    return () => (lock.heldOpen = false);
  });
</script>

{#key demo}<WhisperMode {demo} />{/key}
