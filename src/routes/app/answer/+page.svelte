<script lang="ts">
  import ReceivedAnswer from '$lib/consent/ReceivedAnswer.svelte';
  import Arrival from '$lib/links/Arrival.svelte';
</script>

<Arrival kind="answer">
  {#snippet children(answer)}<ReceivedAnswer {answer} />{/snippet}
</Arrival>
