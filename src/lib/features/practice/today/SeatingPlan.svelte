<!-- A plan of the table. A tap on a seat asks who sits there. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import X from '@lucide/svelte/icons/x';
  import { giveSeat, MOST_SEATS, planAt } from '$lib/core/people/day-plan';
  import { cuesOf } from '$lib/core/people/details';
  import type { Person, PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { now } from '$lib/platform/time/clock';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  const FEWEST_SEATS = 8;

  let { people }: { people: readonly Person[] } = $props();

  const seatOf = ({ id }: Person): number | null => planAt(vault.records, id, now())?.seat ?? null;
  const seated = $derived(new Map(people.map((person) => [seatOf(person), person])));
  /**
   * The number of rows. A row has a seat on each side, and there is always an empty seat while
   * anybody has none.
   */
  const rows = $derived.by(() => {
    const taken = people.flatMap((person) => seatOf(person) ?? []);
    const wanted = Math.max(
      FEWEST_SEATS,
      Math.min(people.length, taken.length + 1),
      ...taken.map((place) => place + 1),
    );
    return Math.ceil(Math.min(wanted, MOST_SEATS) / 2);
  });
  let choosing = $state<number>();

  async function choose(place: number, id?: PersonId): Promise<void> {
    choosing = undefined;
    await save(() => giveSeat(place, id));
  }
</script>

<div class="room">
  <div class="table" style:grid-row="1 / span {rows}"></div>
  {#each { length: 2 * rows }, place}
    {const person = $derived(seated.get(place))}
    <button type="button" class={['card', { empty: !person }]} onclick={() => (choosing = place)}>
      <span class={['soft small', { unseen: person }]}>{m.room_seat({ number: place + 1 })}</span>
      {#if person}
        <span class="name" lang={languageOf(person.name)}>{person.name}</span>
        <span class="soft small">
          {planAt(vault.records, person.id, now())?.wearing || cuesOf(person)[0]}
        </span>
      {/if}
    </button>
  {/each}
</div>
<p class="soft small">{m.room_hint()}</p>

{#if choosing !== undefined}
  {const place = $derived(choosing)}
  <Dialog title={m.room_who({ number: place + 1 })} onclose={() => (choosing = undefined)}>
    <div class="row">
      {#each people.toSorted((a, b) => Number(seatOf(a) !== null) - Number(seatOf(b) !== null)) as person (person.id)}
        <Chip
          icon={seatOf(person) === null ? undefined : Armchair}
          onclick={() => choose(place, person.id)}
        >
          {person.name}
        </Chip>
      {/each}
    </div>
    <Button icon={X} onclick={() => choose(place)}>{m.room_leave_empty()}</Button>
  </Dialog>
{/if}

<style>
  .room {
    display: grid;
    grid-template-columns: 1fr 44px 1fr;
    gap: 8px;
  }
  .table {
    grid-column: 2;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--sunken);
  }
  button {
    display: grid;
    place-content: center;
    min-height: 76px;
    padding: 6px;
    border-color: var(--edge);
    line-height: 1.25;
    cursor: pointer;
  }
  .empty {
    border-style: dashed;
    background: none;
  }
</style>
