<script lang="ts">
  import { formatList } from '$lib/i18n/format';
  import { m } from '$lib/paraglide/messages';
  import CueFields from '$lib/people/CueFields.svelte';
  import { lookAlikesOf } from '$lib/people/likeness';
  import { save } from '$lib/storage/saving.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { finishDraft } from './draft';
  import type { Flow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';

  let { flow = $bindable() }: { flow: Flow } = $props();
  const { id, name, face } = $derived(flow.draft);
  const others = $derived(lookAlikesOf(vault.records, id, face).map((other) => other.name));
</script>

<Form onsubmit={() => save(() => flow.store().then(() => finishDraft(id)))}>
  <StepScreen {flow} step="cues" title={m.cues_title({ name })}>
    {#if others.length > 0}
      <Notice tone="error">{m.look_alike_warning({ name, others: formatList(others) })}</Notice>
    {/if}
    <p class="soft">{m.cues_why()}</p>
    <CueFields bind:details={flow.details} />
    {#snippet actions()}
      <Button icon={Check} tone="main" type="submit">{m.add_person({ name })}</Button>
    {/snippet}
  </StepScreen>
</Form>
