<script lang="ts">
  import WriteNote from '$lib/features/notes/WriteNote.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<WriteNote {person} />{/snippet}
</WithPerson>
