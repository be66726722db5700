<!-- Corrects or deletes one segment of a recording. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { textOf } from '$lib/engines/transcription/segment';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import KeptTyping from '$lib/ui/forms/KeptTyping.svelte';
  import { audioIdOf } from './audio';
  import { NOTE_LIMITS, type NoteId, type NoteSegment } from './note';
  import type { Player } from './player.svelte';
  import { correctSegment, deleteSegment } from './segments';
  import SegmentText from './SegmentText.svelte';
  import { formatElapsed } from './wording';

  interface Props {
    id: NoteId;
    segment: NoteSegment;
    player: Player;
    onclose: () => void;
  }

  let { id, segment, player, onclose }: Props = $props();
  const typing = untrack(() =>
    keepTyping(`${id}/${segment.id}/segment`, v.string(), textOf(segment.words)),
  );

  function saveAndClose(action: () => Promise<void>): Promise<void> {
    return save(async () => {
      await action();
      player.stop();
      await finish();
    });
  }

  async function finish(): Promise<void> {
    await typing.finish();
    onclose();
  }

  async function remove(): Promise<void> {
    const agreed = await confirmFirst({
      title: m.notes_delete_segment_title(),
      consequence: m.notes_delete_segment_consequence(),
      action: m.notes_delete_segment(),
      icon: Trash,
    });
    if (agreed) await saveAndClose(() => deleteSegment(id, segment.id));
  }
</script>

<Dialog title={m.notes_edit_segment({ time: formatElapsed(segment.start) })} {onclose}>
  <div class="card"><SegmentText {segment} audioId={audioIdOf(id, segment)} {player} /></div>
  <KeptTyping {typing} />
  <Form onsubmit={() => saveAndClose(() => correctSegment(id, segment.id, typing.value))}>
    <Field
      label={m.notes_segment_text()}
      bind:value={typing.value}
      rows={4}
      limit={NOTE_LIMITS.segment}
    />
    <div class="pair">
      <Button icon={X} onclick={finish}>{m.cancel()}</Button>
      <Button icon={Check} tone="main" type="submit">{m.save()}</Button>
    </div>
  </Form>
  <Button icon={Trash} tone="danger" onclick={remove}>{m.notes_delete_segment()}</Button>
</Dialog>
