<script lang="ts">
  import {
    HEADERS,
    OTHER_WAYS_OUT,
    PAGES,
    REQUESTS,
    STORES,
  } from '$lib/features/welcome/privacy/disclosure';
  import Disclosures from '$lib/features/welcome/privacy/Disclosures.svelte';
  import PolicyPage from '$lib/features/welcome/privacy/PolicyPage.svelte';
  import { m } from '$lib/paraglide/messages';
  import Section from '$lib/ui/Section.svelte';
</script>

<PolicyPage title={m.privacy()} summary={m.privacy_promise()}>
  <Section id="requests" title={m.privacy_requests()}>
    <p>{m.privacy_requests_host()}</p>
    <Disclosures items={REQUESTS} />
  </Section>
  <Section title={m.privacy_other_ways()}><Disclosures items={OTHER_WAYS_OUT} /></Section>
  <Section id="stores" title={m.privacy_stored()}>
    <p>{m.privacy_stored_when()}</p>
    <Disclosures items={STORES} />
  </Section>
  <Section title={m.privacy_added()}><p>{m.privacy_added_more()}</p></Section>
  <Section title={m.privacy_regions()}><p>{m.privacy_regions_more()}</p></Section>
  <Section title={m.privacy_recorded()}><p>{m.privacy_recorded_more()}</p></Section>
  <Section id="pages" title={m.privacy_pages()}><Disclosures items={PAGES} /></Section>
  <Section id="headers" title={m.privacy_headers()}>
    <p>{m.privacy_headers_more()}</p>
    <Disclosures items={HEADERS} />
  </Section>
</PolicyPage>
