<!-- The tour's first three screens: who Halo is for, the three steps, and the promise. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Ear from '@lucide/svelte/icons/ear';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Play from '@lucide/svelte/icons/play';
  import Search from '@lucide/svelte/icons/search';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { m } from '$lib/paraglide/messages';
  import { isIos } from '$lib/platform/device/phone-kind';
  import { pathTo } from '$lib/platform/i18n/paths';
  import Button from '$lib/ui/Button.svelte';
  import MachineTranslated from '$lib/ui/MachineTranslated.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Steps from '$lib/ui/Steps.svelte';
  import DrawnPeople from '../DrawnPeople.svelte';
  import Points from './Points.svelte';

  interface Props {
    part: number;
    onnext: () => void;
    /** Somebody who restores a backup knows Halo, and gets only the promise. */
    returning: boolean;
    onunderstand: () => void;
  }

  let { part, returning, onnext, onunderstand }: Props = $props();

  const TITLES = [m.tour_who_title, m.tour_steps_title, m.promise_title];
  const inIphoneBrowser = isIos() && !matchMedia('(display-mode: standalone)').matches;

  const last = $derived(part === TITLES.length - 1);
</script>

{#key part}
  <Screen title={TITLES[part]?.() ?? ''}>
    {#snippet above()}
      {#if part === 0}
        <div class="picture on-iron" aria-hidden="true">
          <span><Ring /></span>
          <p>
            <span class="name">
              {m.sample_line({ name: m.asha_name(), note: m.asha_note() })}
            </span><br /><span class="soft small">{m.sample_label()}</span>
          </p>
        </div>
      {:else if part === 1}
        <DrawnPeople of="first-row" />
      {/if}
      {#if !returning}<Steps step={part + 1} total={TITLES.length} />{/if}
    {/snippet}

    {#if part === 0}
      <p>{m.tour_who()}</p>
      <p class="soft small">
        {m.tour_fact()} <span lang="en">(PLOS ONE, doi 10.1371/journal.pone.0322469)</span>
      </p>
      <a href={pathTo('/app/restore/')}>{m.tour_restore()}</a>
      <MachineTranslated />
    {:else if part === 1}
      <Points
        points={[
          { icon: UserPlus, title: m.tour_add_title(), text: m.tour_add() },
          { icon: Search, title: m.tour_find_title(), text: m.tour_find() },
          { icon: Ear, title: m.tour_hear_title(), text: m.tour_hear() },
        ]}
      />
    {:else}
      <Points
        points={[
          { icon: Smartphone, text: m.promise_phone() },
          { icon: Handshake, text: m.promise_yes() },
          { icon: VolumeOff, text: m.promise_silence() },
        ]}
      />
      {#if inIphoneBrowser}<Notice>{m.install_iphone()}</Notice>{/if}
      <p class="soft small">{m.tour_nothing_stored()}</p>
    {/if}

    {#snippet actions()}
      {#if last}
        <Button icon={Check} tone="main" onclick={onunderstand}>{m.tour_understand()}</Button>
      {:else}
        <Button icon={ArrowRight} tone="main" onclick={onnext}>
          {m.continue_on()}
        </Button>
      {/if}
      {#if part === 0}
        <Button icon={Play} to="/try/">{m.minute_title()}</Button>
      {:else if !returning}
        <Button icon={ArrowLeft} onclick={() => history.back()}>{m.back()}</Button>
      {/if}
    {/snippet}
  </Screen>
{/key}

<style>
  .picture {
    --ring-weight: 7;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 16px;
    padding: 20px;
    border: 1px solid var(--rule);
    border-radius: var(--card-radius);
  }
  .picture > span {
    flex: none;
    width: 72px;
    filter: drop-shadow(0 0 10px rgb(253 250 243 / 0.5));
  }
  .picture p {
    flex: 1 1 8em;
  }
</style>
