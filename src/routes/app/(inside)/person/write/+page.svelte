<script lang="ts">
  import WriteNote from '$lib/notes/WriteNote.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<WriteNote {person} />{/snippet}
</WithPerson>
