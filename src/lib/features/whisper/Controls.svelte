<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import WrongPerson from '$lib/core/people/reports/WrongPerson.svelte';
  import { m } from '$lib/paraglide/messages';
  import { hush } from '$lib/platform/device/sound-queue';
  import { say } from '$lib/platform/device/speech';
  import Button from '$lib/ui/Button.svelte';
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import Moon from '@lucide/svelte/icons/moon';
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { Caption } from './captions';
  import { recent } from './recent.svelte';
  import WhoWasThat from './WhoWasThat.svelte';

  interface Props {
    people: readonly Person[];
    caption: Caption | undefined;
    /** Absent while Halo sees nothing. */
    onpocket: (() => void) | undefined;
  }

  let { people, caption, onpocket }: Props = $props();
  let showingRecent = $state(false);
  let doubted = $state.raw<Person>();

  const meetings = $derived(recent.among(people));
  const latest = $derived(meetings[0]?.person);
  /** Whoever is named now, else whoever was last: the moment to tap comes after the greeting. */
  const named = $derived(caption?.person ?? latest);

  function sayAgain(): void {
    hush();
    if (latest) void say(latest.line.text);
  }

  function doubt(): void {
    hush();
    doubted = named;
  }
</script>

<div class="pair">
  <Button icon={History} onclick={() => (showingRecent = true)}>{m.who_was_that()}</Button>
  <Button icon={Repeat} disabled={!latest || latest.neverWhisper} onclick={sayAgain}>
    {m.say_again()}
  </Button>
  <div class="extra">
    <Button icon={Flag} disabled={!named} onclick={doubt}>{m.wrong_person()}</Button>
    <Button icon={Moon} disabled={!onpocket} onclick={onpocket}>{m.pocket_mode()}</Button>
  </div>
</div>

{#if showingRecent}<WhoWasThat {meetings} onclose={() => (showingRecent = false)} />{/if}
{#if doubted}<WrongPerson person={doubted} onclose={() => (doubted = undefined)} />{/if}

<style>
  .pair {
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    font-size: var(--text-small);
  }
</style>
