<!-- The page at the stand-in router's address, inside its layouts. -->
<script module>
  const modules = import.meta.glob('/src/routes/**/+{layout,page}.svelte', {
    eager: true,
    import: 'default',
  });

  function componentsFor(route) {
    const file = Object.keys(modules).find(
      (path) => path.replace(/\/\(\w+\)/, '') === `/src/routes${route}+page.svelte`,
    );
    if (!file) throw new Error(`There is no page at ${route}`);
    const layouts = Object.keys(modules)
      .filter(
        (path) =>
          path.endsWith('+layout.svelte') && file.startsWith(path.replace('+layout.svelte', '')),
      )
      .sort((a, b) => a.length - b.length);
    return [...layouts, file].map((path) => modules[path]);
  }
</script>

<script>
  import { currentRoute } from '$lib/platform/i18n/navigation';

  const components = $derived(componentsFor(currentRoute()));
</script>

{#snippet from(depth)}
  {const Component = $derived(components[depth])}
  {#if Component}<Component>{@render from(depth + 1)}</Component>{/if}
{/snippet}

{@render from(0)}
