<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { lookAlikesOf } from './likeness';
  import type { Person } from './person';

  let { id, name, face }: Pick<Person, 'id' | 'name' | 'face'> = $props();
  const others = $derived(lookAlikesOf(vault.records, id, face).map((other) => other.name));
</script>

{#if others.length > 0}
  <Notice tone="error">{m.look_alike_warning({ name, others: formatList(others) })}</Notice>
{/if}
