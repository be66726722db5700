<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Ear from '@lucide/svelte/icons/ear';
  import Speech from '@lucide/svelte/icons/speech';
  import Vibrate from '@lucide/svelte/icons/vibrate';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import EarbudDialog from '$lib/core/settings/earbud/EarbudDialog.svelte';
  import { REPEAT_SECONDS, type Settings } from '$lib/core/settings/schema';
  import { saveSettings, settings } from '$lib/core/settings/settings';
  import SettingSwitch from '$lib/core/settings/SettingSwitch.svelte';
  import BuzzCodes from '$lib/features/whisper/screen/BuzzCodes.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Fader from '$lib/ui/forms/Fader.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';

  let checking = $state(false);

  /** A time field is empty while it is half typed. */
  function setTime(name: keyof Pick<Settings, 'quietFrom' | 'quietUntil'>, time: string): void {
    if (time) void saveSettings({ [name]: time });
  }
</script>

<Screen title={m.output_title()} back="/app/settings/">
  <Choice
    label={m.output_mode()}
    hint={m.output_mode_hint()}
    options={[
      { value: 'voice', label: m.output_voice(), icon: Speech },
      { value: 'chime', label: m.output_chime(), icon: Bell },
      { value: 'buzz', label: m.output_buzz(), icon: Vibrate },
      { value: 'silent', label: m.output_silent(), icon: VolumeOff },
    ]}
    bind:value={() => settings.output, (output) => saveSettings({ output })}
  />
  <SettingSwitch name="chimeFirst" label={m.chime_first()} />
  <SettingSwitch name="buzzToo" label={m.buzz_too()} />
  <Fader
    label={m.repeat_after()}
    {...REPEAT_SECONDS}
    describe={(count) => m.seconds({ count })}
    bind:value={() => settings.repeatSeconds, (repeatSeconds) => saveSettings({ repeatSeconds })}
  />

  <Section title={m.earbud_title()}>
    <p>{earbud.checked ? m.earbud_is_checked() : m.earbud_not_checked()}</p>
    <Button icon={Ear} onclick={() => (checking = true)}>{m.earbud_check_now()}</Button>
  </Section>

  <Section title={m.quiet_hours()}>
    <SettingSwitch name="quietHours" label={m.quiet_hours_use()} hint={m.quiet_hours_hint()} />
    <div class="pair">
      <Field
        type="time"
        label={m.quiet_from()}
        bind:value={() => settings.quietFrom, (time) => setTime('quietFrom', time)}
      />
      <Field
        type="time"
        label={m.quiet_until()}
        bind:value={() => settings.quietUntil, (time) => setTime('quietUntil', time)}
      />
    </div>
    {#if settings.quietFrom === settings.quietUntil}
      <Notice tone="news">
        {m.quiet_all_day()}
      </Notice>
    {/if}
  </Section>

  <Section title={m.buzz_codes()}><BuzzCodes /></Section>
</Screen>

{#if checking}<EarbudDialog ondone={() => (checking = false)} />{/if}
