<!--
  Warns that a new face resembles somebody already added. The check is complete only once
  `faceReadiness.isReady`, so whatever stores this face waits for that.
-->
<script lang="ts">
  import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
  import GettingFacesReady from '$lib/core/people/faces/GettingFacesReady.svelte';
  import { lookAlikesOf } from '$lib/core/people/faces/likeness';
  import type { Person } from '$lib/core/people/person';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { id, name, face }: Pick<Person, 'id' | 'name' | 'face'> = $props();

  const others = $derived(lookAlikesOf(vault.records, id, face).map((other) => other.name));
</script>

{#if face && !faceReadiness.isReady}
  <GettingReady />
  <GettingFacesReady />
{:else if others.length > 0}
  <Notice tone="error">{m.look_alike_warning({ name, others: formatList(others) })}</Notice>
{/if}
