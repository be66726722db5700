<script lang="ts">
  import RecordNote from '$lib/recording/RecordNote.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<RecordNote {person} />{/snippet}
</WithPerson>
