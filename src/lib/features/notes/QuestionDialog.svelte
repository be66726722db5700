<!-- Writes or edits a question. Like every question, it must cite a part of the note. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { fold } from '$lib/core/words/fold';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import KeptTyping from '$lib/ui/forms/KeptTyping.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import { NOTE_LIMITS, type FiledNote } from './note';
  import { saveQuestion, type NoteQuestion } from './questions';
  import { linesOf } from './wording';

  interface Props {
    filed: FiledNote;
    question: NoteQuestion;
    onclose: () => void;
  }

  let { filed, question, onclose }: Props = $props();
  const before = untrack(() => question);
  const typing = keepTyping(
    `${untrack(() => filed.id)}/${before.prompt ? before.id : 'new'}/question`,
    v.object({ prompt: v.string(), answer: v.string() }),
    { prompt: before.prompt, answer: before.answer },
  );
  const { prompt, answer } = $derived(typing.value);
  let picked = $state.raw(before.cites);
  let tried = $state(false);

  const lines = $derived(linesOf(filed.note));
  /**
   * The parts of the note that are cited. Until the user picks one, it is the first that holds the
   * answer.
   */
  const cites = $derived.by(() => {
    const wanted = fold(answer);
    const likeliest = lines.find(({ text }) => fold(text).includes(wanted)) ?? lines[0];
    return picked.length > 0 || !likeliest ? picked : [likeliest.id];
  });

  async function submit(): Promise<void> {
    const changed = { id: before.id, prompt, answer, cites, own: true, state: 'asked' as const };
    await saveQuestion(filed.id, changed);
    await finish();
  }

  async function finish(): Promise<void> {
    await typing.finish();
    onclose();
  }
</script>

<Dialog title={before.prompt ? m.notes_edit_question() : m.notes_add_question()} {onclose}>
  <KeptTyping {typing} />
  <Form check={() => (tried = true)} onsubmit={() => save(submit)}>
    <Field
      label={m.notes_question()}
      bind:value={typing.value.prompt}
      rows={2}
      limit={NOTE_LIMITS.prompt}
      error={tried && !prompt.trim() ? m.notes_question_needed() : undefined}
    />
    <Field
      label={m.notes_answer()}
      bind:value={typing.value.answer}
      limit={NOTE_LIMITS.answer}
      error={tried && !answer.trim() ? m.notes_answer_needed() : undefined}
    />
    <Select
      label={m.notes_source()}
      value={cites[0] ?? ''}
      options={lines.map(({ id, text }) => ({ value: id, label: text }))}
      onpick={(id) => (picked = [id])}
    />
    <div class="pair">
      <Button icon={X} onclick={finish}>{m.cancel()}</Button>
      <Button icon={Check} tone="main" type="submit">{m.save()}</Button>
    </div>
  </Form>
</Dialog>
