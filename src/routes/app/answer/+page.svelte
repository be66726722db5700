<script lang="ts">
  import Arrival from '$lib/features/consent/Arrival.svelte';
  import ReceivedAnswer from '$lib/features/consent/ReceivedAnswer.svelte';
</script>

<Arrival kind="answer">
  {#snippet children(answer)}<ReceivedAnswer {answer} />{/snippet}
</Arrival>
