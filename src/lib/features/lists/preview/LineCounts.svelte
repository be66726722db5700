<!-- How many lines are people, words and left out. It is also the key to the lines' buttons. -->
<script lang="ts">
  import type { LineRole, ListLine } from '../table';
  import { ROLE_LABELS } from './labels';

  let { lines, roles }: { lines: readonly ListLine[]; roles: readonly LineRole[] } = $props();
</script>

<div class="counts small" role="status">
  {#each roles as role (role)}
    {const { icon: Glyph, count } = $derived(ROLE_LABELS[role])}
    <span>
      <Glyph size={18} aria-hidden="true" />
      {count({ count: lines.filter((line) => line.role === role).length })}
    </span>
  {/each}
</div>

<style>
  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
  }

  span {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
</style>
