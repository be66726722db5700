<script lang="ts">
  import PolicyPage from '$lib/features/welcome/privacy/PolicyPage.svelte';
  import SixLimits from '$lib/features/welcome/privacy/SixLimits.svelte';
  import { m } from '$lib/paraglide/messages';
  import Section from '$lib/ui/Section.svelte';
</script>

<PolicyPage title={m.safety()} summary={m.safety_intro()}>
  <Section title={m.safety_check()}><p>{m.safety_check_more()}</p></Section>
  <Section title={m.safety_around()}><p>{m.safety_around_more()}</p></Section>
  <Section title={m.safety_camera()}><p>{m.safety_camera_more()}</p></Section>
  <Section title={m.safety_lines()}><p>{m.safety_lines_more()}</p></Section>
  <Section title={m.safety_sudden()}><p>{m.safety_sudden_more()}</p></Section>
  <Section title={m.limits_title()}><SixLimits /></Section>
</PolicyPage>
