<!-- Whatever explains why Halo may stay silent. -->
<script lang="ts">
  import { saveSettings } from '$lib/core/settings/settings';
  import { VOICE } from '$lib/features/enhanced/voices';
  import { m } from '$lib/paraglide/messages';
  import { voiceTrouble } from '$lib/platform/device/voices';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { usesEarbud } from './policy';
  import type { SessionConfig } from './session.svelte';

  let {
    config,
    demo,
    oncheckearbud,
  }: { config: SessionConfig; demo: boolean; oncheckearbud: () => void } = $props();

  const context = $derived(config.context());
  const people = $derived(config.people());
  const voiceMissing = $derived(
    context.output === 'voice' &&
      !context.screenReaderSpeaks &&
      people.some(
        ({ id, line }) => voiceTrouble(languageOf(line.text)) && !vault.records.entry(VOICE, id),
      ),
  );
</script>

<ul class="row small">
  {#if demo}
    <li>{m.demo_camera_note()}</li>
  {:else if !people.some((person) => person.face)}
    <li>{m.whisper_nobody()}</li>
  {/if}
  {#if config.eventMode()}
    <li>{m.event_mode_note({ count: people.filter((person) => person.onTodaysList).length })}</li>
  {/if}
  {#if context.quiet}<li>{m.quiet_hours()}</li>{/if}
  {#if context.paused}
    <li><button onclick={() => saveSettings({ paused: false })}>{m.paused_resume()}</button></li>
  {/if}
  {#if !context.earbudChecked && usesEarbud(context)}
    <li><button onclick={oncheckearbud}>{m.earbud_not_checked()}</button></li>
  {/if}
  {#if voiceMissing}<li>
      <a href={pathTo('/app/settings/voice/')}>{m.voice_needs_attention()}</a>
    </li>{/if}
</ul>

<style>
  ul {
    justify-content: center;
    gap: 0.25rem 0.5rem;
    text-align: center;
  }
  li:not(:has(button, a)) {
    padding-inline: 0.5em;
  }
  button,
  a {
    display: grid;
    align-items: center;
    min-height: var(--icon-control);
    padding: 0 1em;
    border: 1px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    color: inherit;
    cursor: pointer;
  }
</style>
