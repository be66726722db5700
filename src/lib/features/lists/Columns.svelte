<!-- What Halo guessed each column of a list to be, for the user to change. -->
<script lang="ts">
  import Columns3 from '@lucide/svelte/icons/columns-3';
  import { m } from '$lib/paraglide/messages';
  import { clipped, tidy } from '$lib/platform/i18n/text';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Select from '$lib/ui/forms/Select.svelte';
  import { COLUMN_LABELS } from './column-labels';
  import { COLUMNS, type Column } from './columns';
  import type { Table } from './table';
  let { table, onchange }: { table: Table; onchange: (columns: Column[]) => void } = $props();

  const EXAMPLE_LENGTH = 30;

  const filled = $derived(
    table.columns.flatMap((column, at) => {
      const example = table.rows.find((row) => row[at]?.trim())?.[at];
      const label =
        example &&
        [table.headings[at], clipped(tidy(example), EXAMPLE_LENGTH)].filter(Boolean).join(': ');
      return label ? { column, at, label } : [];
    }),
  );
</script>

{#if filled.length > 1}
  <Collapsible title={m.list_columns()} icon={Columns3}>
    {#each filled as { column, at, label } (at)}
      <Select
        {label}
        value={column}
        options={COLUMNS.map((value) => ({ value, label: COLUMN_LABELS[value]() }))}
        onpick={(picked) => onchange(table.columns.with(at, picked as Column))}
      />
    {/each}
  </Collapsible>
{/if}
