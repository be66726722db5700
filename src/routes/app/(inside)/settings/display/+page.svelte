<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Sun from '@lucide/svelte/icons/sun';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { chooseLanguage } from '$lib/platform/i18n/navigation';
  import { languageOptions } from '$lib/platform/i18n/options';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
</script>

<Screen title={m.display_title()} back="/app/settings/">
  <Choice
    label={m.language()}
    hint={m.machine_translated()}
    options={languageOptions()}
    bind:value={getLocale, chooseLanguage}
  />
  <Choice
    label={m.theme()}
    options={[
      { value: 'system', label: m.theme_system(), icon: Smartphone },
      { value: 'light', label: m.theme_light(), icon: Sun },
      { value: 'dark', label: m.theme_dark(), icon: Moon },
    ]}
    bind:value={() => settings.theme, (theme) => saveSettings({ theme })}
  />
  <SettingSwitch name="biggerText" label={m.bigger_text()} />
  <SettingSwitch name="higherContrast" label={m.higher_contrast()} />
</Screen>
