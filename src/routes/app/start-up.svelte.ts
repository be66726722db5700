import { getAbortSignal, untrack } from 'svelte';
import { online } from 'svelte/reactivity/window';
import { browser } from '$app/environment';
import { lock } from '$lib/core/lock/lock.svelte';
import { reloadAfterWipe, wiping } from '$lib/core/lock/wipe/wipe.svelte';
import { recordedLine } from '$lib/core/people/clips/clips';
import { endedPlans, removeEndedPlans } from '$lib/core/people/day-plan';
import { canBeMatched } from '$lib/core/people/faces/likeness';
import { PERSON, type Person } from '$lib/core/people/person';
import { cacheDisplay } from '$lib/core/settings/display-cache';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { EVENT_END, setEventMode } from '$lib/core/settings/event-mode';
import { settings } from '$lib/core/settings/settings';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { recordingOf } from '$lib/features/enhanced/voices';
import { Meetings, setMeetings } from '$lib/features/whisper/meetings.svelte';
import { onDeviceChange } from '$lib/platform/device/media-devices';
import { unlockPlayers } from '$lib/platform/device/sound/players';
import { audioContext } from '$lib/platform/device/sound/recordings';
import { unlockSpeech } from '$lib/platform/device/sound/unlock-speech';
import { configureVoice } from '$lib/platform/device/sound/voice-config';
import { offline } from '$lib/platform/offline/offline.svelte';
import { now } from '$lib/platform/time/clock';
import { askToPersist } from '$lib/platform/vault/persistence';
import { save } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import { lifetime } from '$lib/ui/lifetime';

/** All that runs for as long as the app is open. Call it while the app's layout starts. */
export function startUp(): void {
  configureVoice({
    settings,
    findRecording: async (text) => (await recordedLine(text)) ?? recordingOf(text),
  });
  setMeetings(new Meetings());
  if (browser) lock.watch(lifetime());

  const isOpen = $derived(vault.status.state === 'open');

  $effect(() => {
    void untrack(() => vault.open());
    prepareSound(getAbortSignal());
  });

  // Before the screen's own effects, which may ask for the models.
  $effect.pre(() => {
    if (!isOpen) return;
    faceModels.allowStoring(getAbortSignal());
    void offline.start(getAbortSignal());
  });

  $effect(() => {
    if (isOpen) cacheDisplay(settings);
  });

  const hasFace = $derived(offline.ready && vault.records.all(PERSON).some(canBeMatched));
  $effect(() => {
    if (hasFace && online.current && !settings.dataSaver)
      untrack(() => faceModels.keepForOffline());
  });

  // However the last face left today's list, event mode would now name nobody.
  $effect(() => {
    if (!vault.records.entry(EVENT_END)) return;
    const isSought = (person: Person): boolean => person.onTodaysList && canBeMatched(person);
    if (!vault.records.all(PERSON).some(isSought)) setEventMode(false).catch(console.error);
  });

  $effect(() => {
    if (endedPlans(vault.records, now()).length === 0) return;
    removeEndedPlans().catch(console.error);
  });

  // However somebody arrived, there is now more to lose. Firefox asks the user, so not at each start.
  let peopleBefore = Infinity;
  $effect(() => {
    if (vault.status.state === 'opening') return;
    const people = vault.records.ids(PERSON).filter((id) => !id.startsWith('sample-')).length;
    if (people > peopleBefore) void askToPersist();
    peopleBefore = people;
  });

  // The vault is gone, but this tab didn't wipe it.
  let wasOpen = false;
  $effect(() => {
    if (wasOpen && vault.status.state === 'absent' && !wiping.state) void reloadAfterWipe();
    wasOpen ||= isOpen;
  });
}

function prepareSound(signal: AbortSignal): void {
  const unlock = (): void => {
    unlockSpeech();
    unlockPlayers();
    audioContext();
  };
  document.addEventListener('click', unlock, { signal, once: true, capture: true });
  onDeviceChange(() => void save(() => earbud.takeBack()), signal);
}
