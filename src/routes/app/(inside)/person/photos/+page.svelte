<script lang="ts">
  import NewPhotos from '$lib/features/people/profile/NewPhotos.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<NewPhotos {person} />{/snippet}
</WithPerson>
