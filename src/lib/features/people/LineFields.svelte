<!-- The note, and the line that Halo writes from it. -->
<script lang="ts">
  import { LIMITS, type Details, type LineStyle } from '$lib/core/people/details';
  import { withLine } from '$lib/core/people/line-writer';
  import type { PersonId } from '$lib/core/people/person';
  import LineHelp from '$lib/features/enhanced/LineHelp.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Choice from '$lib/ui/Choice.svelte';
  import Field from '$lib/ui/Field.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';

  let { id, details = $bindable() }: { id: PersonId; details: Details } = $props();
  const { text } = $derived(withLine(details).line);

  const write = (text: string): void =>
    void (details.line = { ...details.line, text, edited: true });
  const restyle = (style: LineStyle | null): void => {
    if (style) details.line = { ...details.line, style, edited: false };
  };
</script>

<DictationField
  label={m.note()}
  hint={m.note_hint()}
  bind:value={details.note}
  limit={LIMITS.note}
  autocapitalize="none"
/>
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
  rows={2}
  lang={languageOf(text)}
  limit={LIMITS.line}
  error={details.name && !text.trim() ? m.line_needed() : undefined}
  bind:value={() => text, write}
/>
<HearButton {text} />
<LineHelp about={id} details={withLine(details)} onuse={write} />
