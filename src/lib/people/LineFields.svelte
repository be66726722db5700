<!-- The note, and the line that Halo writes from it. -->
<script lang="ts">
  import HearButton from '$lib/device/HearButton.svelte';
  import DictationField from '$lib/dictation/DictationField.svelte';
  import LineHelp from '$lib/enhanced/LineHelp.svelte';
  import { languageOf } from '$lib/i18n/languages';
  import { m } from '$lib/paraglide/messages';
  import Choice from '$lib/ui/Choice.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { LIMITS, type Details, type LineStyle } from './details';
  import { withLine } from './line-writer';
  import type { PersonId } from './person';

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
