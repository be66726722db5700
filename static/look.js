// Runs before the first paint. src/lib/core/settings/display-cache.ts writes what it reads.
{
  const KEY = 'halo-look';
  const look = () => JSON.parse(localStorage.getItem(KEY)) ?? {};

  const apply = () => {
    Object.assign(document.documentElement.dataset, look());
  };
  apply();
  addEventListener(KEY, apply);

  // Some mail programs turn a link's # into %23, which leads to the page for missing addresses.
  if (location.pathname.includes('/%23')) location.replace(location.href.replace('/%23', '/#'));

  // An address with no language in it opens in the remembered one. Pages for other people don't.
  const base = new URL('.', document.currentScript.src).pathname;
  const route = location.pathname.slice(base.length);
  const { language = 'en' } = look();
  if (language !== 'en' && !route.includes('%23') && (route === '' || route.startsWith('app/'))) {
    location.replace(`${base}${language}/${route}${location.search}${location.hash}`);
  }
}
