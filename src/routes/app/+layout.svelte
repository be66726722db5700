<script lang="ts">
  import type { Snippet } from 'svelte';
  import { lock } from '$lib/core/lock/lock.svelte';
  import LockScreen from '$lib/core/lock/LockScreen.svelte';
  import OpenFailure from '$lib/core/lock/OpenFailure.svelte';
  import { wiping } from '$lib/core/lock/wipe/wipe.svelte';
  import Wiping from '$lib/core/lock/wipe/Wiping.svelte';
  import ForgetPaste from '$lib/features/lists/pastes/ForgetPaste.svelte';
  import { recordingState } from '$lib/features/notes/recording/recording-state.svelte';
  import Upkeep from '$lib/features/notes/Upkeep.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentRoute } from '$lib/platform/i18n/navigation';
  import { problemOf } from '$lib/platform/vault/errors';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Confirmation from '$lib/ui/Confirmation.svelte';
  import SaveFailure from '$lib/ui/forms/SaveFailure.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { startUp } from './start-up.svelte';

  let { children }: { children: Snippet } = $props();

  startUp();

  /**
   * The routes that show before the whole vault is read. They need no notes or tries, and are the
   * ones that are opened in a hurry.
   */
  const QUICK_ROUTES = ['/app/', '/app/whisper/'];
  const isWaiting = $derived(
    vault.status.state === 'open' && !vault.isFullyRead && !QUICK_ROUTES.includes(currentRoute()),
  );
</script>

{#if wiping.state}
  <Wiping />
{:else if vault.status.state === 'opening'}
  <Screen title={m.opening()}><noscript><p>{m.needs_javascript()}</p></noscript></Screen>
{:else if vault.status.state === 'failed' && !(vault.status.problem === 'damaged' && currentRoute() === '/app/restore/')}
  <OpenFailure problem={vault.status.problem} />
{:else}
  <!-- Records are checked when a screen first reads them. -->
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if vault.isFullyRead}<Upkeep /><ForgetPaste />{/if}
    {#if lock.locked}
      <LockScreen />
    {:else if isWaiting}
      <Screen title={m.opening()} />
    {:else}
      {@render children()}
    {/if}
    {#snippet failed(error)}<OpenFailure problem={problemOf(error)} />{/snippet}
  </svelte:boundary>
{/if}

<!-- A dialog would dim the recording indicator, so it waits. -->
{#if !recordingState.isRecording}
  <Confirmation />
  <SaveFailure />
{/if}
