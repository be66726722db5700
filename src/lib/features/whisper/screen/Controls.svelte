<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import Moon from '@lucide/svelte/icons/moon';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Naming } from '../meetings.svelte';
  import type { Guess, WhisperSession } from '../session.svelte';
  import WhoWasThat from './WhoWasThat.svelte';
  import WrongPerson from './WrongPerson.svelte';

  let {
    session,
    namings,
    onpocket,
  }: { session: WhisperSession; namings: Naming[]; onpocket: () => void } = $props();

  let showingRecent = $state(false);
  /**
   * The guess that "Wrong person?" is about. It is fixed at the tap, since other faces may come
   * while the dialog is open.
   */
  let doubted = $state.raw<Guess>();

  const hasNameToRepeat = $derived(namings[0]?.wasWrong === false);

  function doubt(): void {
    hush();
    doubted = session.latestGuess;
  }
</script>

<div class="buttons">
  <Button icon={History} onclick={() => (showingRecent = true)}>{m.who_was_that()}</Button>
  <Button icon={Repeat} disabled={!hasNameToRepeat} onclick={() => session.sayAgain()}>
    {m.say_again()}
  </Button>
  <Button icon={Flag} disabled={!session.latestGuess} onclick={doubt}>{m.wrong_person()}</Button>
  <Button icon={Moon} disabled={!session.scene} onclick={onpocket}>{m.pocket_mode()}</Button>
</div>

{#if showingRecent}<WhoWasThat {namings} onclose={() => (showingRecent = false)} />{/if}
{#if doubted}
  <WrongPerson
    person={doubted.person}
    face={doubted.face}
    onreport={() => save(async () => doubted && session.dispute(doubted.person))}
    onclose={() => (doubted = undefined)}
  />
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
    font-size: min(var(--text-small), 4vmin);
  }

  .buttons > :global(.button) {
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 8px 2px;
    border-radius: var(--card-radius);
  }
</style>
