<script lang="ts">
  import { CUE_KINDS, LIMITS } from '$lib/core/people/details';
  import { CUE_LABELS } from '$lib/core/people/labels';
  import type { HelperCard } from '$lib/features/consent/links/payloads';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import X from '@lucide/svelte/icons/x';

  interface Props {
    card: HelperCard;
    onsave: () => void;
    oncancel?: () => void;
  }

  let { card = $bindable(), onsave, oncancel }: Props = $props();
  let submitted = $state(false);
</script>

<Form check={() => (submitted = true)} onsubmit={onsave}>
  <Screen title={m.helper_title()}>
    <p>{m.helper_why()}</p>
    <Notice icon={Eye}>{m.helper_warning()}</Notice>
    <Field
      label={m.name()}
      bind:value={card.name}
      limit={LIMITS.name}
      error={submitted && !card.name.trim() ? m.name_needed() : undefined}
      autocapitalize="words"
    />
    <Field
      label={m.helper_relation()}
      hint={m.helper_relation_hint()}
      bind:value={card.note}
      limit={LIMITS.note}
      autocapitalize="none"
    />
    {#each CUE_KINDS as kind (kind)}
      <Field
        label={CUE_LABELS[kind]()}
        bind:value={card.cues[kind]}
        limit={LIMITS.cue}
        autocapitalize="none"
      />
    {/each}
    <Field label={m.helper_where_met()} bind:value={card.whereMet} limit={LIMITS.whereMet} />
    {#snippet actions()}
      <div class="pair">
        {#if oncancel}<Button icon={X} onclick={oncancel}>{m.cancel()}</Button>{/if}
        <Button icon={Check} tone="main" type="submit">{m.helper_finish()}</Button>
      </div>
    {/snippet}
  </Screen>
</Form>
