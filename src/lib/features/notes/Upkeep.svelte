<!--
  Deletes old sound, and finishes recordings that a closed tab left. It runs while the app is open,
  locked or not.
-->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { now } from '$lib/platform/time/clock';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { expireAudio, expiredAudio } from './audio';
  import { notesIn } from './note';

  const notes = $derived(notesIn(vault.records));
  const unfinished = $derived(
    notes.findLast(({ note }) => note.kind === 'recorded' && !note.ending)?.id,
  );

  // A deletion that fails is tried again as the clock moves on.
  $effect(() => {
    if (expiredAudio(vault.records, now()).length === 0) return;
    expireAudio().catch(console.error);
  });

  $effect(() => {
    if (!unfinished) return;
    const id = unfinished;
    const signal = getAbortSignal();
    import('./recording/recording-writer')
      .then(({ finishIfAbandoned }) => finishIfAbandoned(id, signal))
      .catch((error) => {
        if (!signal.aborted) console.error(error);
      });
  });
</script>
