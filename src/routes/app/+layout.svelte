<script lang="ts">
  import { lock } from '$lib/core/lock/lock.svelte';
  import LockScreen from '$lib/core/lock/LockScreen.svelte';
  import OpenFailure from '$lib/core/lock/OpenFailure.svelte';
  import { reloadAfterWipe, wiping } from '$lib/core/lock/wipe/wipe.svelte';
  import Wiping from '$lib/core/lock/wipe/Wiping.svelte';
  import { cacheDisplay } from '$lib/core/settings/display-cache';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import { settings } from '$lib/core/settings/settings';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { HAND_OVER } from '$lib/features/consent/hand-over';
  import { recordingState } from '$lib/features/notes/recording/recording-state.svelte';
  import Upkeep from '$lib/features/notes/Upkeep.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { unlockSpeech } from '$lib/platform/device/speech';
  import { audioContext } from '$lib/platform/device/tones';
  import { voicing } from '$lib/platform/device/voices';
  import { offline } from '$lib/platform/offline/offline.svelte';
  import { problemOf } from '$lib/platform/vault/errors';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import SaveFailure from '$lib/ui/SaveFailure.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { getAbortSignal, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  function unlockSound(): void {
    unlockSpeech();
    audioContext();
  }

  $effect(() => {
    voicing.current = settings;
    const signal = getAbortSignal();
    void vault.open();
    lock.watch(signal);
    document.addEventListener('click', unlockSound, { signal, once: true, capture: true });
    navigator.mediaDevices?.addEventListener('devicechange', () => save(() => earbud.takeBack()), {
      signal,
    });
  });

  const open = $derived(vault.status.state === 'open');

  // Before the screen's own effects, which may ask for the models.
  $effect.pre(() => {
    if (!open) return;
    faceModels.allowStoring();
    void offline.start(getAbortSignal());
  });

  $effect(() => {
    // Whoever is handed the phone may pick a language of their own.
    if (open && !vault.records.entry(HAND_OVER)) cacheDisplay(settings, getLocale());
  });

  // The vault is gone, but this tab didn't wipe it.
  let wasOpen = false;
  $effect(() => {
    if (wasOpen && vault.status.state === 'absent' && !wiping.state) void reloadAfterWipe();
    wasOpen ||= open;
  });
</script>

{#if wiping.state}
  <Wiping />
{:else if vault.status.state === 'opening'}
  <Screen title={m.opening()}><noscript><p>{m.needs_javascript()}</p></noscript></Screen>
{:else if vault.status.state === 'failed'}
  <OpenFailure problem={vault.status.problem} />
{:else}
  <!-- Records are checked when a screen first reads them. -->
  <svelte:boundary onerror={(error) => console.error(error)}>
    <Upkeep />
    {#if lock.locked}<LockScreen />{:else}{@render children()}{/if}
    {#snippet failed(error)}<OpenFailure problem={problemOf(error)} />{/snippet}
  </svelte:boundary>
{/if}

<!-- A dialog would dim the recording indicator, so it waits. -->
{#if !recordingState.isRecording}
  <Confirmation />
  <SaveFailure />
{/if}
