<!-- The line that Halo writes from the note. It starts folded for somebody who has no face. -->
<script lang="ts">
  import Speech from '@lucide/svelte/icons/speech';
  import { untrack } from 'svelte';
  import { LIMITS, type Details, type LineStyle } from '$lib/core/people/details';
  import type { Draft } from '$lib/core/people/drafts/draft';
  import { saysName, withLineAfterEdit } from '$lib/core/people/line/line-writer';
  import type { Person } from '$lib/core/people/person';
  import LineHelp from '$lib/features/enhanced/LineHelp.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';

  let { stored, details = $bindable() }: { stored: Draft | Person; details: Details } = $props();

  const written = $derived(withLineAfterEdit(stored, details));
  const { text } = $derived(written.line);
  const oldName = $derived(stored.consent?.name ?? stored.name);
  const saysOldName = $derived(saysName(text, oldName, details.name));
  const lacksName = $derived(!saysName(text, details.name));

  /** A line that is wrong must be in view, since only there can it say so. */
  const isWrong = $derived(!!lineError() || text.length > LIMITS.line);
  let isOpen = $state(untrack(() => !!stored.face));
  $effect(() => {
    if (isWrong || lineAdvice()) isOpen = true;
  });

  function write(text: string): void {
    details.line = { ...details.line, text, edited: true };
  }
  const restyle = (style: LineStyle | null): void => {
    if (style) details.line = { ...details.line, style, edited: false };
  };

  function lineError(): string | undefined {
    if (!details.name) return undefined;
    if (!text.trim()) return m.line_needed();
    return saysOldName && lacksName ? m.line_has_old_name({ name: oldName }) : undefined;
  }

  /**
   * Warns of a line that may have the wrong name. It is only advice, since a line may use a
   * nickname or mention somebody else.
   */
  function lineAdvice(): string | undefined {
    if (!details.line.edited || lineError()) return undefined;
    if (saysOldName) return m.line_has_old_name({ name: oldName });
    const isSameScript = languageOf(text) === languageOf(details.name);
    return lacksName && isSameScript ? m.line_lacks_name({ name: details.name }) : undefined;
  }
</script>

<Collapsible
  title={m.line()}
  icon={Speech}
  bind:open={() => isOpen, (open) => (isOpen = open || isWrong)}
>
  <Choice
    label={m.line_style()}
    options={[
      { value: 'short', label: m.style_short() },
      { value: 'warm', label: m.style_warm() },
      { value: 'full', label: m.style_full() },
    ]}
    bind:value={() => (details.line.edited ? null : details.line.style), restyle}
  />
  <Field
    label={m.line()}
    hint={m.line_hint()}
    compact
    rows={2}
    lang={languageOf(text)}
    limit={LIMITS.line}
    error={lineError()}
    bind:value={() => text, write}
  />
  {#if lineAdvice()}<Notice>{lineAdvice()}</Notice>{/if}
  <HearButton {text} />
  <LineHelp about={stored.id} details={written} onuse={write} />
</Collapsible>
