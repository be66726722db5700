<!-- Keeps what the user noticed of somebody whom Find doesn't know, to name or merge later. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { blankDetails, LIMITS } from '$lib/core/people/details';
  import { peopleLeft } from '$lib/core/people/limits';
  import { withLine } from '$lib/core/people/line/line-writer';
  import { newPerson, PERSON } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { go } from '$lib/platform/i18n/navigation';
  import { clipped, tidy } from '$lib/platform/i18n/text';
  import { dayOf } from '$lib/platform/time/day';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  let { words, onsaved }: { words: string; onsaved: () => void } = $props();

  async function keep(): Promise<void> {
    const { splitSentence } = await import('../sentence/split');
    const { name, note, whereMet, ...cues } = splitSentence(clipped(tidy(words), LIMITS.note));
    const fits = [whereMet, ...Object.values(cues)].every(({ length }) => length <= LIMITS.cue);
    // Words that were typed to search by are no sentence, so what looks like a name stays in the
    // note.
    const parts = fits
      ? { note: clipped(tidy(`${name} ${note}`), LIMITS.note), whereMet, cues }
      : { note: clipped(tidy(words), LIMITS.note) };
    const details = withLine({
      ...blankDetails(),
      ...parts,
      name: m.sighting_name({ day: formatDay(dayOf()) }),
    });
    const id = crypto.randomUUID();
    await vault.commit((edit) => {
      if (peopleLeft(edit) > 0) edit.put(PERSON, newPerson(id, details), id);
    });
    onsaved();
    await go(`/app/person/#${id}`);
  }
</script>

{#if peopleLeft(vault.records) > 0}
  <Button icon={UserPlus} onclick={() => save(keep)}>{m.sighting_save()}</Button>
{/if}
