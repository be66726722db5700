<script lang="ts">
  import { everybody } from '$lib/core/people/people';
  import ReportsSection from '$lib/core/people/reports/ReportsSection.svelte';
  import { settings } from '$lib/core/settings/settings';
  import { strictnessOptions } from '$lib/core/settings/strictness';
  import { m } from '$lib/paraglide/messages';
  import CameraPicker from '$lib/ui/camera/CameraPicker.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
</script>

<Screen title={m.recognition_title()} back="/app/settings/">
  <Choice
    label={m.strictness()}
    hint={m.strictness_hint()}
    options={strictnessOptions()}
    bind:value={settings.strictness}
  />
  <Toggle
    role="switch"
    label={m.speak_in_groups()}
    hint={m.speak_in_groups_hint()}
    bind:checked={settings.speakInGroups}
  />
  <Toggle
    role="switch"
    label={m.battery_saver()}
    hint={m.battery_saver_hint()}
    bind:checked={settings.batterySaver}
  />
  <CameraPicker bind:camera={settings.camera} />
  {#each everybody() as person (person.id)}<ReportsSection {person} />{/each}
</Screen>
