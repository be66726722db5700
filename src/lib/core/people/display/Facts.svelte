<!-- Labelled facts about somebody. A parent may set `--label-width`. -->
<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { Fact } from './labels';

  let { facts }: { facts: readonly Fact[] } = $props();
</script>

{#if facts.length > 0}
  <dl>
    {#each facts as { label, text, age }, at (at)}
      {#if label !== facts[at - 1]?.label}<dt class="soft small">{label}</dt>{/if}
      <dd>
        <span lang={languageOf(text)}>{text}</span>
        {#if age}<span class="age soft small">{age}</span>{/if}
      </dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: var(--label-width, fit-content(35%)) 1fr;
    align-items: baseline;
    gap: 0.3125rem 14px;
    line-height: 1.35;
  }
  dd {
    grid-column: -2;
  }
  .age {
    display: inline-block;
  }
  .age::before {
    content: '· ';
  }
  @media (width < 350px) {
    dl {
      grid-template-columns: 1fr;
      gap: 0;
    }
    dd + dt {
      margin-top: 0.375rem;
    }
  }
</style>
