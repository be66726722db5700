<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Ear from '@lucide/svelte/icons/ear';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Search from '@lucide/svelte/icons/search';
  import Band from './Band.svelte';
  import Star from './Star.svelte';

  const STEPS = [
    [UserPlus, m.tour_add_title, m.tour_add],
    [Search, m.tour_find_title, m.tour_find],
    [Ear, m.tour_hear_title, m.tour_hear],
  ] as const;
</script>

<Band title={m.tour_steps_title()}>
  <ol>
    {#each STEPS as [Glyph, title, more], index (title)}
      <li>
        <div class="stamp"><Star><Glyph /></Star></div>
        <div class="words">
          <h3>{index + 1}. {title()}</h3>
          <p>{more()}</p>
        </div>
      </li>
    {/each}
  </ol>
</Band>

<style>
  ol {
    --star-size: clamp(68px, 9vw, 112px);
    display: grid;
    gap: 8px 16px;
    padding: 0;
    list-style: none;
  }
  li,
  .stamp {
    display: flex;
    gap: 8px 16px;
  }
  .stamp {
    flex: none;
    flex-direction: column;
    align-items: center;
    color: var(--indigo);
  }
  li:nth-child(2) .stamp {
    color: var(--madder);
  }
  li:last-child .stamp {
    color: var(--ink);
  }
  li:not(:last-child) .stamp::after {
    content: '';
    flex: 1;
    border: 2px dotted var(--edge);
    border-width: 0 0 0 4px;
  }
  .words {
    padding-block: 0.5rem 1.5rem;
  }
  h3 {
    margin-bottom: 0.375rem;
    font-size: var(--text-large);
  }
  @media (min-width: 48em) {
    ol {
      grid-template-columns: repeat(3, 1fr);
    }
    li {
      flex-direction: column;
    }
    .stamp {
      flex-direction: row;
    }
    li:not(:last-child) .stamp::after {
      border-width: 4px 0 0;
    }
    .words {
      padding: 0.75rem 2rem 0 0;
    }
  }
</style>
