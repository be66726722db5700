<script lang="ts">
  import RecordNote from '$lib/features/notes/recording/RecordNote.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<RecordNote {person} />{/snippet}
</WithPerson>
