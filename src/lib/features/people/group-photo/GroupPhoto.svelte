<!--
  "Who is in this photo?". The picture and its faces are in memory only, and go with the screen.
-->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import PersonSummary from '$lib/core/people/display/PersonSummary.svelte';
  import { spokenSummary } from '$lib/core/people/display/spoken-summary';
  import { everybody } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import GettingReady from '$lib/core/settings/GettingReady.svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import type { Size } from '$lib/engines/face/geometry';
  import { MOST_FACES, type SeenFace } from '$lib/engines/face/reading';
  import { personIn } from '$lib/engines/recognition/verdict';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import FileButton from '$lib/ui/forms/FileButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { copyToShow, openPhotoFile, type FileRefusal } from '$lib/ui/pictures/photo-file';
  import { FILE_REFUSAL_TEXT } from '$lib/ui/pictures/refusal-text';
  import Screen from '$lib/ui/Screen.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import NumberedPhoto from './NumberedPhoto.svelte';
  import { facesIn, numberFaces } from './read-group-photo';
  import { turnPicture } from './turn-picture';

  interface Photo {
    file: File;
    /** How many quarter turns the user has given it. */
    quarters: number;
    src: string;
    size: Size;
    faces: SeenFace[];
  }

  let photo = $state.raw<Photo>();
  let refusal = $state<FileRefusal>();
  let isBusy = $state(false);
  let chosen = $state<number>();
  let numberedPhoto = $state<NumberedPhoto>();

  const faces = $derived(numberFaces(photo?.faces ?? [], everybody()));
  const matched = $derived(
    faces.flatMap(({ number, verdict }) => {
      const person = everybody().find(({ id }) => id === personIn(verdict));
      if (!person) return [];
      return { number, person: verdict.state === 'confident' ? person : asDoubt(person) };
    }),
  );

  /** The doubt goes into the line too, which the row's speaker button reads. */
  function asDoubt(person: Person): Person {
    const text = m.could_be({ name: person.name });
    return { ...person, name: text, line: { ...person.line, text } };
  }

  function open([file]: [File, ...File[]]): Promise<void> {
    photo = undefined;
    return read(file, 0);
  }

  /** Decodes the file again, since keeping its pixels for a turn would take up to 50 MB. */
  function turn(): void {
    if (photo && !isBusy) void read(photo.file, photo.quarters + 1);
  }

  async function read(file: File, quarters: number): Promise<void> {
    refusal = chosen = undefined;
    isBusy = true;
    try {
      const opened = await openPhotoFile(file);
      if (typeof opened === 'string') return void (refusal = opened);
      const picture = turnPicture(opened, quarters);
      const size = { width: picture.width, height: picture.height };
      const copy = await copyToShow(picture);
      photo = {
        file,
        quarters,
        size,
        faces: await facesIn(picture),
        src: URL.createObjectURL(copy),
      };
    } catch (error) {
      faceModels.giveUp(error);
    } finally {
      isBusy = false;
    }
  }

  $effect(() => {
    const src = photo?.src;
    return () => src && URL.revokeObjectURL(src);
  });
</script>

<Screen title={m.group_photo_title()} back="/app/">
  <GettingReady />
  {#if refusal}<Notice tone="error">{FILE_REFUSAL_TEXT[refusal]()}</Notice>{/if}
  {#if photo}
    <NumberedPhoto bind:this={numberedPhoto} bind:chosen src={photo.src} size={photo.size} {faces}>
      {#snippet besideButtons()}
        <Button icon={RotateCw} tone="quiet" round aria-disabled={isBusy} onclick={turn}>
          {m.group_photo_turn()}
        </Button>
      {/snippet}
    </NumberedPhoto>
  {:else}
    <p>
      {m.group_photo_about()}
    </p>
  {/if}
  <p class="soft" role="status">
    {#if isBusy}
      {m.photo_checking()}
    {:else if photo && faces.length === 0}
      {m.group_photo_no_face()}
    {:else if chosen}
      {const match = $derived(matched.find(({ number }) => number === chosen))}
      <strong data-unread={match?.person.neverWhisper || undefined}>
        {match
          ? m.group_photo_chosen({ number: chosen, name: match.person.name })
          : m.group_photo_chosen_unknown({ number: chosen })}
      </strong>
    {:else if photo}
      {photo.faces.length > faces.length
        ? m.group_photo_too_many({ most: MOST_FACES.inPhoto })
        : ''}
      {m.group_photo_count({ faces: faces.length, matched: matched.length })}
    {/if}
  </p>
  {#if matched.length > 0}
    <ol class="stack">
      {#each matched as { number, person } (number)}
        <li data-unread={person.neverWhisper || undefined}>
          <button
            class="name"
            aria-label={m.group_photo_show({ number })}
            aria-current={number === chosen}
            onclick={() => numberedPhoto?.show(number)}
          >
            {number}
          </button>
          <PersonSummary {person} />
          <HearButton text={spokenSummary(person)} about={person.name} />
        </li>
      {/each}
    </ol>
  {/if}

  {#snippet actions()}
    <FileButton
      icon={Images}
      tone="main"
      accept="image/*"
      disabled={isBusy || faceModels.awaitsLoad}
      onpick={open}
    >
      {m.group_photo_pick()}
    </FileButton>
  {/snippet}
</Screen>

<style>
  ol {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  strong {
    color: var(--ink);
  }

  button {
    flex: none;
    min-width: var(--icon-control);
    min-height: var(--icon-control);
    padding: 0;
    border: 1.5px solid var(--edge);
    border-radius: var(--pill);
    background: var(--raised);
    box-shadow: var(--machined);
    cursor: pointer;
  }

  button[aria-current='true'] {
    background: var(--indigo);
    color: var(--on-indigo);
  }
</style>
