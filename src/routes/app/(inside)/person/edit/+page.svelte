<script lang="ts">
  import EditPerson from '$lib/features/people/profile/EditPerson.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<EditPerson {person} />{/snippet}
</WithPerson>
