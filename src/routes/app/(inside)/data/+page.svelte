<script lang="ts">
  import WipeButton from '$lib/core/lock/wipe/WipeButton.svelte';
  import Counts from '$lib/features/your-data/Counts.svelte';
  import DamageNotice from '$lib/features/your-data/DamageNotice.svelte';
  import ExportSection from '$lib/features/your-data/exports/ExportSection.svelte';
  import RemoveOne from '$lib/features/your-data/RemoveOne.svelte';
  import { m } from '$lib/paraglide/messages';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
</script>

<Screen title={m.data_title()} back="/app/settings/">
  <p>{m.data_about()}</p>
  <DamageNotice />
  <Counts />
  <ExportSection />
  <RemoveOne />
  <Section title={m.data_delete_title()}>
    <p>{m.data_delete_about()}</p>
    <WipeButton />
  </Section>
</Screen>
