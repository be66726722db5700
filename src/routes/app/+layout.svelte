<script lang="ts">
  import { HAND_OVER } from '$lib/consent/hand-over';
  import { unlockSpeech } from '$lib/device/speech';
  import { audioContext } from '$lib/device/tones';
  import { voicing } from '$lib/device/voices';
  import { earbud } from '$lib/earbud/earbud.svelte';
  import { faceModels } from '$lib/face/face-models.svelte';
  import { lock } from '$lib/lock/lock.svelte';
  import LockScreen from '$lib/lock/LockScreen.svelte';
  import Upkeep from '$lib/notes/Upkeep.svelte';
  import { offline } from '$lib/offline/offline.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { onAir } from '$lib/recording/on-air.svelte';
  import { rememberLook } from '$lib/settings/look';
  import { settings } from '$lib/settings/settings';
  import { problemOf } from '$lib/storage/errors';
  import OpenFailure from '$lib/storage/OpenFailure.svelte';
  import SaveFailure from '$lib/storage/SaveFailure.svelte';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { reloadAfterWipe, wiping } from '$lib/wipe/wipe.svelte';
  import Wiping from '$lib/wipe/Wiping.svelte';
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
    if (open && !vault.records.entry(HAND_OVER)) rememberLook(settings, getLocale());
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
{#if !onAir.now}
  <Confirmation />
  <SaveFailure />
{/if}
