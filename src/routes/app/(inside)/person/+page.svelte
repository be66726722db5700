<script lang="ts">
  import PersonScreen from '$lib/person/PersonScreen.svelte';
  import WithPerson from '$lib/person/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<PersonScreen {person} />{/snippet}
</WithPerson>
