<script lang="ts">
  import AskAgain from '$lib/person/AskAgain.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<AskAgain {person} />{/snippet}
</WithPerson>
