<script lang="ts">
  import Ledger from '$lib/features/enhanced/Ledger.svelte';
  import { enhancedMode } from '$lib/features/enhanced/mode';
  import PolicyLinks from '$lib/features/welcome/privacy/PolicyLinks.svelte';
  import SixLimits from '$lib/features/welcome/privacy/SixLimits.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Cloud from '@lucide/svelte/icons/cloud';
</script>

<Screen title={m.privacy()} back="/app/settings/">
  <p>{m.privacy_promise()}</p>
  <PolicyLinks />
  <Notice>{enhancedMode().on ? m.enhanced_is_on() : m.enhanced_is_off()}</Notice>
  <Button icon={Cloud} to="/app/settings/enhanced/">{m.enhanced_mode()}</Button>
  <Section title={m.limits_title()}><SixLimits /></Section>
  <Ledger />
</Screen>
