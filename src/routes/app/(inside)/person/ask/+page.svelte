<script lang="ts">
  import AskAgain from '$lib/features/people/profile/AskAgain.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<AskAgain {person} />{/snippet}
</WithPerson>
