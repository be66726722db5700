<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Unlink from '@lucide/svelte/icons/unlink';
  import { relationText } from '$lib/core/people/circles/relation-wording';
  import { describeRelative, relativesOf, saveRelation } from '$lib/core/people/circles/relations';
  import PersonSelect from '$lib/core/people/display/PersonSelect.svelte';
  import { everybody, findPerson } from '$lib/core/people/people';
  import { RELATIONS, type Person, type PersonId, type Relation } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  let { person, onclose }: { person: Person; onclose: () => void } = $props();

  const people = $derived(everybody());
  let otherId = $state('');
  const other = $derived(findPerson(otherId));

  async function relate(to: PersonId, is: Relation | null): Promise<void> {
    await save(() => saveRelation(person.id, to, is));
    otherId = '';
  }
</script>

<Dialog title={m.relations()} {onclose}>
  {#each relativesOf(person.id, people) as relative (relative.person.id)}
    <div class="row">
      <p>{describeRelative(relative)}</p>
      <Button icon={Unlink} round onclick={() => relate(relative.person.id, null)}>
        {m.relation_remove({ name: relative.person.name })}
      </Button>
    </div>
  {/each}
  <PersonSelect
    label={m.relation_to()}
    people={people.filter(({ id }) => id !== person.id)}
    bind:value={otherId}
  />
  {#if other}
    <div class="row" role="group" aria-label={m.relation_how()}>
      {#each RELATIONS as is (is)}
        <Chip onclick={() => relate(otherId, is)}>
          {relationText(is, other.name)}
        </Chip>
      {/each}
    </div>
  {/if}
  <Button icon={Check} tone="main" onclick={onclose}>{m.done()}</Button>
</Dialog>

<style>
  p {
    flex: 1;
  }
</style>
