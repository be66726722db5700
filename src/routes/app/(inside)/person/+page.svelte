<script lang="ts">
  import BesideList from '$lib/features/people/directory/BesideList.svelte';
  import PersonScreen from '$lib/features/people/profile/PersonScreen.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
</script>

<BesideList>
  <WithPerson>
    {#snippet children(person)}<PersonScreen {person} />{/snippet}
  </WithPerson>
</BesideList>
