<script lang="ts">
  import NewPhotos from '$lib/person/NewPhotos.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<NewPhotos {person} />{/snippet}
</WithPerson>
