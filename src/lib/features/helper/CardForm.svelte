<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { HelperCard } from '$lib/core/links/payloads';
  import { relationText } from '$lib/core/people/circles/relation-wording';
  import { cuesOf, LIMITS } from '$lib/core/people/details';
  import LooksFields from '$lib/core/people/looks/LooksFields.svelte';
  import { RELATIONS, type Relation } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';

  interface Props {
    card: HelperCard;
    /** The finished cards, to whose people this one can be related. */
    others: readonly HelperCard[];
    /** `another` is set when the helper goes straight on to the next card. */
    onsave: (another: boolean) => void;
    oncancel?: () => void;
  }

  let { card = $bindable(), others, onsave, oncancel }: Props = $props();
  let submitted = $state(false);
  let another = false;

  const isBlank = $derived(
    ![card.name, card.note, card.whereMet, ...cuesOf(card)].some((text) => text.trim()) &&
      Object.keys(card.tappedTraits).length === 0 &&
      !card.relation,
  );

  /** Finishing on a blank card, after "Next card" once too often, only closes it. */
  function finish(tap: MouseEvent): void {
    another = false;
    if (!isBlank || !oncancel) return;
    tap.preventDefault();
    oncancel();
  }

  function relate(change: Partial<NonNullable<HelperCard['relation']>>): void {
    const relation = { is: RELATIONS[0], to: '', ...card.relation, ...change };
    card.relation = relation.to ? relation : null;
  }
</script>

<Form check={() => (submitted = true)} onsubmit={() => onsave(another)}>
  <Screen title={m.helper_title()}>
    <p>{others.length > 0 ? m.helper_so_far({ count: others.length }) : m.helper_why()}</p>
    <Notice icon={Eye}>{m.helper_warning()}</Notice>
    <DictationField
      label={m.name()}
      bind:value={card.name}
      limit={LIMITS.name}
      error={submitted && !card.name.trim() ? m.name_needed() : undefined}
      autocapitalize="words"
    />
    <DictationField
      label={m.helper_relation()}
      hint={m.helper_relation_hint()}
      bind:value={card.note}
      limit={LIMITS.note}
      autocapitalize="none"
    />
    {#if others.length > 0}
      <Select
        label={m.relation_to()}
        value={card.relation?.to ?? ''}
        options={[
          { value: '', label: m.relation_nobody() },
          ...others.map(({ token, name }) => ({ value: token, label: name })),
        ]}
        onpick={(to) => relate({ to })}
      />
      {const relative = $derived(others.find(({ token }) => token === card.relation?.to))}
      {#if relative && card.relation}
        <Select
          label={m.relation_how()}
          value={card.relation.is}
          options={RELATIONS.map((is) => ({ value: is, label: relationText(is, relative.name) }))}
          onpick={(is) => relate({ is: is as Relation })}
        />
      {/if}
    {/if}
    <LooksFields bind:looks={card} />
    <DictationField
      label={m.helper_where_met()}
      bind:value={card.whereMet}
      limit={LIMITS.whereMet}
    />
    {#if oncancel}<Button icon={X} tone="quiet" onclick={oncancel}>{m.cancel()}</Button>{/if}
    {#snippet actions()}
      <div class="pair">
        <Button icon={Plus} type="submit" onclick={() => (another = true)}>
          {m.helper_next()}
        </Button>
        <Button icon={Check} tone="main" type="submit" onclick={finish}>
          {m.helper_finish()}
        </Button>
      </div>
    {/snippet}
  </Screen>
</Form>
