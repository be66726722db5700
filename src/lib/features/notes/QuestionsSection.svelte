<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import ClosedQuestion from './ClosedQuestion.svelte';
  import { partsOf, passagesIn, shortId, type FiledNote } from './note';
  import QuestionDialog from './QuestionDialog.svelte';
  import { discardQuestion, questionsOf, type FiledQuestion, type NoteQuestion } from './questions';

  let { filed, questions }: { filed: FiledNote; questions: readonly FiledQuestion[] } = $props();
  let editing = $state.raw<NoteQuestion>();

  const listed = $derived([...questionsOf(vault.records, filed, 'outdated'), ...questions]);
  const citable = $derived(partsOf(filed.note).length > 0);
  const hasWords = $derived(passagesIn(filed.note).some(({ text }) => text));

  function add(): void {
    editing = { id: shortId(), prompt: '', answer: '', cites: [], own: true, state: 'asked' };
  }

  async function discard(question: FiledQuestion): Promise<void> {
    const agreed = await confirmFirst({
      title: m.notes_discard_title(),
      consequence: m.notes_discard_consequence(),
      action: m.notes_discard(),
      icon: Trash,
    });
    if (agreed) await save(() => discardQuestion(question));
  }
</script>

{#if citable}
  <Section title={m.notes_questions()}>
    {#if listed.length > 0}
      <p class="soft">{m.notes_questions_why()}</p>
      <ul class="stack">
        {#each listed as question (question.id)}
          <li class="card stack">
            {#if question.state === 'outdated'}
              <Notice tone="news">
                {m.notes_question_outdated()}
              </Notice>
            {/if}
            <ClosedQuestion {question}>
              {#snippet children(prompt)}
                <Button
                  icon={Pencil}
                  round
                  aria-describedby={prompt}
                  onclick={() => (editing = question)}
                >
                  {m.notes_edit_question()}
                </Button>
                <Button
                  icon={Trash}
                  round
                  aria-describedby={prompt}
                  onclick={() => discard(question)}
                >
                  {m.notes_discard()}
                </Button>
              {/snippet}
            </ClosedQuestion>
          </li>
        {/each}
      </ul>
    {:else}
      <p>{hasWords ? m.notes_no_questions() : m.notes_no_words()}</p>
    {/if}
    <Button icon={Plus} onclick={add}>{m.notes_add_question()}</Button>
  </Section>
{/if}

{#if editing}
  <QuestionDialog {filed} question={editing} onclose={() => (editing = undefined)} />
{/if}
