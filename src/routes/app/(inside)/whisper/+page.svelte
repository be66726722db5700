<script lang="ts">
  import { lock } from '$lib/core/lock/lock.svelte';
  import { canBeMatched } from '$lib/core/people/faces/likeness';
  import { everybody } from '$lib/core/people/people';
  import NobodyToRecognise from '$lib/features/whisper/screen/NobodyToRecognise.svelte';
  import WhisperMode from '$lib/features/whisper/screen/WhisperMode.svelte';
  import { currentFragment } from '$lib/platform/i18n/navigation';

  const demo = $derived(currentFragment() === 'demo');
  const hasSomebody = $derived(
    demo || everybody().some((person) => !person.sample && canBeMatched(person)),
  );

  $effect(() => {
    lock.heldOpen = hasSomebody;
    return () => (lock.heldOpen = false);
  });
</script>

{#if hasSomebody}
  {#key demo}<WhisperMode {demo} />{/key}
{:else}
  <NobodyToRecognise />
{/if}
