<script lang="ts">
  import SpeechSettings from '$lib/features/notes/recording/SpeechSettings.svelte';
  import Retention from '$lib/features/notes/Retention.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Users from '@lucide/svelte/icons/users';
</script>

<Screen title={m.notes_title()} back="/app/settings/">
  <p>{m.notes_how()}</p>
  <Button icon={Users} to="/app/">{m.notes_choose_person()}</Button>
  <Section title={m.notes_sound_title()}><Retention /></Section>
  <SpeechSettings />
</Screen>
