<!--
  The buttons under the caption. Each shows only while it can act, and always in the same place, so
  that none slides under a finger that is on its way to another.
-->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import Moon from '@lucide/svelte/icons/moon';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound/sound-queue';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Icon } from '$lib/ui/icon';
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

  function doubt(): void {
    hush();
    doubted = session.latestGuess;
  }
</script>

{#snippet control(place: number, icon: Icon, label: string, onclick: () => void)}
  <div style:grid-column={place}><Button {icon} tone="quiet" {onclick}>{label}</Button></div>
{/snippet}

<div class="buttons">
  {#if session.canRepeat}{@render control(1, Repeat, m.say_again(), () => session.sayAgain())}{/if}
  {#if session.latestGuess}{@render control(2, Flag, m.wrong_person(), doubt)}{/if}
  {#if namings.length > 0}
    {@render control(3, History, m.who_was_that(), () => (showingRecent = true))}
  {/if}
  {#if session.scene}{@render control(4, Moon, m.pocket_mode(), onpocket)}{/if}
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
    font-size: clamp(12px, 3.4vmin, 14px);
  }

  .buttons :global(.button) {
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    width: 100%;
    height: 64px;
    padding: 5px max(0px, (100% - 5.6em) / 2) 0;
    border-radius: 14px;
    line-height: 1.2;
  }

  .buttons :global(.button:hover) {
    border-color: transparent;
    background: var(--raised);
  }
</style>
