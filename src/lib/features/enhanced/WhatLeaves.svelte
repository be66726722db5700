<!-- Lists what Enhanced mode sends from the phone, and what it never sends. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { REQUEST_BYTE_LIMIT } from '$lib/platform/relay/protocol';
</script>

<ul>
  <li>{m.enhanced_leaves_line()}</li>
  <li>{m.enhanced_leaves_note()}</li>
  <li>{m.enhanced_leaves_check()}</li>
</ul>
<p><strong>{m.enhanced_never()}</strong></p>
<p>{m.enhanced_goes({ limit: REQUEST_BYTE_LIMIT })}</p>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    padding-inline-start: 1.25em;
  }
</style>
