<script lang="ts">
  import PersonScreen from '$lib/features/people/profile/PersonScreen.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<WithPerson>
  {#snippet children(person)}<PersonScreen {person} />{/snippet}
</WithPerson>
