<!-- Lists every request that Halo has sent to the relay. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatMoment } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { sizeOf } from '$lib/platform/relay/protocol';
  import Section from '$lib/ui/Section.svelte';
  import { ledger } from './ledger';
  import { TASK_NAMES, wordsIn } from './wording';

  const entries = $derived(ledger());
</script>

<Section id="ledger" title={m.ledger()}>
  <p class="soft">{m.ledger_about()}</p>
  {#if entries.length > 0}
    <ol class="stack">
      {#each entries as entry (entry)}
        {const { at, request } = $derived(entry)}
        <li class="card">
          {#if request}
            {const words = $derived(wordsIn(request))}
            <p class="row">
              <span class="name">{TASK_NAMES[request.task]()}</span>
              {#if 'language' in request}
                <span class="tag" lang={request.language}>
                  {m.language_name({}, { locale: request.language })}
                </span>
              {/if}
            </p>
            {#if words}<p lang={languageOf(words)}>{words}</p>{/if}
            <p class="soft small">
              {formatMoment(at)} · {m.ledger_bytes({ bytes: sizeOf(request) })}
            </p>
          {:else}
            <p class="name">{m.ledger_removed()}</p>
            <p class="soft small">{formatMoment(at)}</p>
          {/if}
        </li>
      {/each}
    </ol>
  {:else}
    <p>{m.ledger_empty()}</p>
  {/if}
</Section>
