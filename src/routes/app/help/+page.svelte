<script lang="ts">
  import DrawnPeople from '$lib/features/welcome/DrawnPeople.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';

  const TOPICS = {
    figure: [m.help_figure, m.help_figure_text],
    alike: [m.help_alike, m.help_alike_text],
    camera: [m.help_camera, m.help_camera_android, m.help_camera_iphone, m.help_camera_more],
    microphone: [m.help_microphone, m.help_microphone_text],
    notes: [m.notes_title, m.notes_how, m.help_notes_recording, m.help_notes_text],
    sound: [m.help_sound, m.help_sound_text],
    earbud: [m.help_earbud, m.help_earbud_button, m.help_earbud_stops],
    unsure: [m.help_unsure, m.help_unsure_text],
    voice: [m.help_voice, m.help_voice_text],
    light: [m.help_light, m.help_light_text],
    distance: [m.help_distance, m.help_distance_text],
    glasses: [m.help_glasses, m.help_glasses_text],
    wrong: [m.help_wrong, m.help_wrong_text],
  } as const;

  // The browser looks for the fragment before the vault has opened and this page is there.
  $effect(() => document.getElementById(currentFragment())?.scrollIntoView());
</script>

<Screen title={m.help()} back="/app/settings/">
  {#each Object.entries(TOPICS) as [id, [title, ...paragraphs]] (id)}
    <Section {id} title={title()}>
      {#if id === 'figure'}<DrawnPeople of="first-row" />{/if}
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph()}</p>{/each}
    </Section>
  {/each}
</Screen>
