<!-- Somebody new, shown with their name before the user is asked for it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import ActionBar from '$lib/ui/ActionBar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { factsBehind } from '../cards/card-facts';
  import type { NameCard } from '../cards/deck';
  import Card from './Card.svelte';
  import CardFacts from './CardFacts.svelte';
  import CardPicture from './CardPicture.svelte';
  import NameAids from './NameAids.svelte';

  interface Props {
    card: NameCard;
    people: readonly Person[];
    ondone: () => void;
  }
  let { card, people, ondone }: Props = $props();

  const { name } = $derived(card.person);
  const facts = $derived(factsBehind(card, people));
  const label = $derived(m.practice_meet({ name }));
</script>

<Card {label} aloud={[label, ...facts.map((fact) => `${fact.label}: ${fact.text}`)]}>
  {#snippet picture()}<CardPicture {card} />{/snippet}
  {#snippet head()}<h2 lang={languageOf(name)}>{name}</h2>{/snippet}
  <NameAids person={card.person} />
  <CardFacts {card} {facts} />
</Card>
<ActionBar>
  <Button icon={ArrowRight} tone="main" onclick={ondone}>{m.practice_next()}</Button>
</ActionBar>

<style>
  h2 {
    font-size: 1.625rem;
  }
</style>
