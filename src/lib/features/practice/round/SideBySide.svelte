<!-- Two people side by side. What holds of only one of them is marked, and the rest is said once. -->
<script lang="ts">
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { Contrast } from '../cards/contrast';
  import { labelAmong } from '../cards/name-answers';

  interface Props {
    pair: [Person, Person];
    contrast: Contrast;
    /** Shows the photo of whoever has one, in place of their figure. */
    showsPhotos?: boolean;
    size?: number;
  }
  let { pair, contrast, showsPhotos, size = 88 }: Props = $props();
</script>

<div class="side-by-side">
  <table>
    <thead>
      <tr>
        {#each pair as person (person.id)}
          <th scope="col">
            <Avatar {person} {size} figureOnly={!showsPhotos} />
            <span class="name" lang={languageOf(person.name)}>{labelAmong(person, pair)}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each contrast.rows as { label, sides } (label)}
        <tr>
          {#each sides as stretches, side (side)}
            <td>
              {#if stretches.length > 0}
                <span class="soft label">{label}</span>
                <span lang={languageOf(stretches.map(({ text }) => text).join(''))}>
                  {#each stretches as { text, isMarked }, at (at)}
                    {#if isMarked}<mark>{text}</mark>{:else}{text}{/if}
                  {/each}
                </span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if contrast.shared.length > 0}
    <p class="soft small">{m.practice_both({ shared: contrast.shared.join(' · ') })}</p>
  {/if}
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 1rem;
    line-height: 1.4;
  }
  th,
  td {
    padding: 0 10px 0.5rem 0;
    text-align: start;
    vertical-align: top;
  }
  :is(th, td) + :is(th, td) {
    padding-inline: 14px 0;
    border-inline-start: 1px solid var(--rule);
  }
  .name {
    display: block;
    margin-top: 0.375rem;
    font-size: 1.1875rem;
  }
  .label {
    display: block;
    font-size: 0.8125rem;
  }
  mark {
    margin-inline: -1px;
    padding: 1px 3px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--indigo) 22%, transparent);
    color: inherit;
    font-weight: 700;
    box-decoration-break: clone;
  }
  p {
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
    line-height: 1.4;
  }
</style>
