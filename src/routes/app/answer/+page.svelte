<script lang="ts">
  import IncomingLink from '$lib/features/consent/IncomingLink.svelte';
  import ReceivedAnswer from '$lib/features/consent/ReceivedAnswer.svelte';
</script>

<IncomingLink kind="answer">
  {#snippet children(answer)}<ReceivedAnswer {answer} />{/snippet}
</IncomingLink>
