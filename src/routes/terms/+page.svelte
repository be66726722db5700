<script lang="ts">
  import PolicyPage from '$lib/features/welcome/privacy/PolicyPage.svelte';
  import { m } from '$lib/paraglide/messages';
  import Section from '$lib/ui/Section.svelte';
</script>

<PolicyPage title={m.terms()} summary={m.terms_intro()}>
  <Section title={m.terms_ask()}><p>{m.terms_ask_more()}</p></Section>
  <Section title={m.terms_use()}><p>{m.terms_use_more()}</p></Section>
  <Section title={m.terms_data()}><p>{m.terms_data_more()}</p></Section>
  <Section title={m.terms_warranty()}><p>{m.terms_warranty_more()}</p></Section>
</PolicyPage>
