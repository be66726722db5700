<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { baseLocale, getLocale } from '$lib/paraglide/runtime';
</script>

{#if getLocale() !== baseLocale}<p class="soft small">{m.machine_translated()}</p>{/if}
