<script lang="ts">
  import EditPerson from '$lib/person/EditPerson.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<EditPerson {person} />{/snippet}
</WithPerson>
