<script lang="ts">
  import { everybody } from '$lib/core/people/people';
  import ReportsSection from '$lib/core/people/reports/ReportsSection.svelte';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import { strictnessOptions } from '$lib/core/settings/strictness';
  import { m } from '$lib/paraglide/messages';
  import CameraPicker from '$lib/ui/camera/CameraPicker.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.recognition_title()} back="/app/settings/">
  <Choice
    label={m.strictness()}
    hint={m.strictness_hint()}
    options={strictnessOptions()}
    bind:value={() => settings.strictness, (strictness) => saveSettings({ strictness })}
  />
  <SettingSwitch name="speakInGroups" label={m.speak_in_groups()} hint={m.speak_in_groups_hint()} />
  <SettingSwitch name="batterySaver" label={m.battery_saver()} hint={m.battery_saver_hint()} />
  <CameraPicker bind:camera={() => settings.camera, (camera) => saveSettings({ camera })} />
  {#each everybody() as person (person.id)}<ReportsSection {person} />{/each}
</Screen>
