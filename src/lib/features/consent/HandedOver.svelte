<!--
  What somebody sees while they hold the user's phone: the agreement, and then a request to hand the
  phone back.
-->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { markAsGuestScreen } from '$lib/ui/navigation/guest';
  import Screen from '$lib/ui/Screen.svelte';
  import Agreement from './Agreement.svelte';
  import { answerInPerson, takePhoneBack, type HandOver } from './hand-over';
  import { routeAfterAnswer, subjectOf, termsOf } from './subject';

  let { id, answer, language }: HandOver = $props();
  const subject = $derived(subjectOf(vault.records, id));
  const THANKS = $derived({
    yes: m.hand_back_yes,
    no: subject ? m.hand_back_not_recognised : m.hand_back_no,
    'not-now': m.hand_back_not_now,
  });

  async function handBack(): Promise<void> {
    // The other person may have switched language.
    await go(routeAfterAnswer(vault.records, id), { locale: language, replaceState: true });
    await takePhoneBack();
  }

  markAsGuestScreen();
</script>

{#if subject && !answer}
  <Agreement
    {...termsOf(subject)}
    namesCondition={settings.nameCondition}
    onanswer={({ yes, learns }) => save(() => answerInPerson(id, yes ? 'yes' : 'no', learns))}
  >
    <Button icon={Clock} tone="quiet" onclick={() => save(() => answerInPerson(id, 'not-now'))}>
      {m.not_now()}
    </Button>
  </Agreement>
{:else}
  <Screen title={m.thank_you()}>
    <p>{THANKS[answer ?? 'not-now']()}</p>
    {#snippet actions()}
      <Button icon={Smartphone} tone="main" onclick={() => save(handBack)}>
        {m.hand_back_done()}
      </Button>
    {/snippet}
  </Screen>
{/if}
