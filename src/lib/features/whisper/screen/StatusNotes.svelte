<!-- Whatever explains why Halo may stay silent. -->
<script lang="ts">
  import { hasClip } from '$lib/core/people/clips/clips';
  import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
  import { canBeMatched } from '$lib/core/people/faces/likeness';
  import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
  import EarbudStrip from '$lib/core/settings/earbud/EarbudStrip.svelte';
  import { saveSettings } from '$lib/core/settings/settings';
  import { VOICE } from '$lib/features/enhanced/voices';
  import { m } from '$lib/paraglide/messages';
  import { hasBeenTapped } from '$lib/platform/device/first-tap';
  import { voiceTrouble } from '$lib/platform/device/sound/voices';
  import { formatList } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { canReachUser, isMuted, usesEarbud } from '../output/policy';
  import type { SessionConfig } from '../session.svelte';

  interface Props {
    config: SessionConfig;
    demo: boolean;
    hasPicture: boolean;
    tooSlow: boolean;
  }

  let { config, demo, hasPicture, tooSlow }: Props = $props();

  /**
   * Whether the user has declined the earbud check. A No from the last hour stands, until they ask
   * to be asked again.
   */
  let declined = $state(earbud.answeredLately && !earbud.checked);

  const context = $derived(config.context());
  const people = $derived(config.people());
  const needsCheck = $derived(!earbud.checked && usesEarbud(context) && !context.braille);
  const asksForCheck = $derived(needsCheck && !declined);
  const unmatchable = $derived(people.filter((person) => faceReadiness.needsNewPhotos(person)));
  const voiceMissing = $derived(
    context.output === 'voice' &&
      !context.screenReaderSpeaks &&
      people.some(
        ({ id, line }) =>
          voiceTrouble(languageOf(line.text)) &&
          !vault.records.entry(VOICE, id) &&
          !hasClip(vault.records, id, 'line'),
      ),
  );
</script>

{#if asksForCheck}<EarbudStrip ondecline={() => (declined = true)} />{/if}

<ul class="row">
  <li>{demo ? m.demo_camera_note() : m.on_this_phone_only()}</li>
  {#if !demo && !people.some(canBeMatched)}
    <li>{m.whisper_nobody()}</li>
    {#if hasPicture}
      <li>
        <a data-sveltekit-replacestate href={pathTo('/app/whisper/#demo')}>{m.demo_camera_use()}</a>
      </li>
    {/if}
  {/if}
  {#if unmatchable.length > 0}
    <li>{m.whisper_new_photos({ names: formatList(unmatchable.map(({ name }) => name)) })}</li>
  {/if}
  {#if config.eventMode()}
    <li>{m.event_mode_note({ count: people.filter((person) => person.onTodaysList).length })}</li>
  {/if}
  {#if context.quiet}<li>{m.quiet_hours()}</li>{/if}
  {#if tooSlow}<li>{m.groups_too_slow()}</li>{/if}
  {#if !hasBeenTapped()}
    <!-- The strip asks for a tap already. -->
    {#if !asksForCheck}<li><button>{m.tap_once()}</button></li>{/if}
  {:else if !canReachUser(context) && !isMuted(context)}
    <li>{m.captions_only()}</li>
  {/if}
  {#if context.paused}
    <li><button onclick={() => saveSettings({ paused: false })}>{m.paused_resume()}</button></li>
  {/if}
  {#if needsCheck && declined}
    <li><button onclick={() => (declined = false)}>{m.earbud_not_checked()}</button></li>
  {/if}
  {#if voiceMissing}
    <li>
      <a href={pathTo('/app/settings/voice/')}>{m.voice_needs_attention()}</a>
    </li>
  {/if}
</ul>

<style>
  ul {
    justify-content: center;
    gap: 0.25rem 0.5rem;
    line-height: 1.3;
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
