<script lang="ts">
  import { currentFragment } from '$lib/i18n/navigation';
  import WhisperMode from '$lib/whisper/WhisperMode.svelte';

  const demo = $derived(currentFragment() === 'demo');
</script>

{#key demo}<WhisperMode {demo} />{/key}
