<!-- Somebody's photo if they have one, and otherwise their figure. -->
<script lang="ts" module>
  import pLimit from 'p-limit';

  /** Loads one photo at a time, so that a save never waits behind a whole list of them. */
  const inTurn = pLimit(1);
</script>

<script lang="ts">
  import Figure from '$lib/core/traits/figure/Figure.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import { PHOTOS } from '../faces/photos';
  import { traitsOf, type Described } from '../looks/traits-of';
  import type { Person } from '../person';

  const LARGE_SIZE = 128;

  interface Props {
    /** A person, a draft, or details that aren't saved yet. */
    person: Described & Partial<Pick<Person, 'id' | 'sample'>>;
    /** The width and height, in CSS pixels. */
    size?: number;
    large?: boolean;
    /** Leaves out the initials, where the name is the answer. */
    unnamed?: boolean;
    /** Shows the figure even of somebody who has a photo. */
    figureOnly?: boolean;
  }
  let { person, large, size = large ? LARGE_SIZE : 48, unnamed, figureOnly }: Props = $props();

  const { id = '', sample } = $derived(person);
  /**
   * The photos' slot in the vault. It changes only with the photos, so other commits don't load
   * them again.
   */
  const slot = $derived(vault.records.entry(PHOTOS, id)?.slot);

  /** Sets the size by script, since the security policy allows no `style` in a prerendered page. */
  const setSize = ({ style }: HTMLElement): void => style.setProperty('--asked-size', `${size}px`);

  async function loadPicture(): Promise<string | undefined> {
    if (sample) return (await import('$lib/engines/portraits/faces')).portraitUrl(sample);
    return slot && (await inTurn(() => vault.load(PHOTOS, id)))?.[0];
  }
</script>

{#snippet figure()}
  <Figure
    traits={traitsOf(person)}
    clothes={person.cues.clothes}
    hair={person.cues.hair}
    beard={person.cues.beard}
    name={unnamed ? '' : person.name}
    {size}
  />
{/snippet}

<!-- In a row the words beside it say enough, and a link's name should begin with the person's. -->
<span class={['avatar', { large }]} aria-hidden={!large && !unnamed} {@attach setSize}>
  {#if figureOnly || !(sample ?? slot)}
    {@render figure()}
  {:else}
    {#await loadPicture() then src}
      {#if src}<img {src} alt="" />{:else}{@render figure()}{/if}
    {:catch}
      {@render figure()}
    {/await}
  {/if}
</span>

<style>
  .avatar {
    --asked-size: 48px;
    --size: var(--asked-size);
    display: grid;
    flex: none;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 25%;
    background: var(--sunken);
  }
  :global([data-picture-menus='true']) .avatar:not(.large) {
    --size: max(var(--asked-size), 88px);
  }
  .avatar > :global(*) {
    width: var(--size);
    height: var(--size);
    object-fit: cover;
  }
</style>
