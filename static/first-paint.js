// Runs before the first paint. src/lib/platform/i18n/page-settings.ts writes what it reads.
{
  const KEY = 'halo-look';
  const LANGUAGES = ['en', 'hi', 'gu'];
  const look = () => {
    try {
      return JSON.parse(localStorage.getItem(KEY)) ?? {};
    } catch {
      return {};
    }
  };
  const apply = () => {
    Object.assign(document.documentElement.dataset, look());
  };
  apply();
  addEventListener(KEY, apply);

  const base = new URL('.', document.currentScript.src).pathname;
  const [, named, route] = /^(?:(hi|gu)(?:\/|$))?(.*)/.exec(location.pathname.slice(base.length));
  const { language, usedIn, theme } = look();
  // An answer or a card has its sender's language, which must not take over the Halo that receives
  // it. Only a Halo that has been set up has a theme.
  const isForOwnHalo = theme && /^app\/(answer|card)\//.test(route);
  const own =
    language ??
    (isForOwnHalo ? usedIn : undefined) ??
    navigator.languages.map((tag) => tag.split('-')[0]).find((code) => LANGUAGES.includes(code)) ??
    'en';
  // A reload or Back keeps the page as it was, also for a guest whose choice isn't saved.
  const isArrival = !/reload|back_forward/.test(
    performance.getEntriesByType('navigation')[0]?.type,
  );

  // Some mail programs turn a link's # into %23, which leads to the page for missing addresses.
  if (location.pathname.includes('/%23')) location.replace(location.href.replace('/%23', '/#'));
  else if (
    isArrival &&
    (!named || isForOwnHalo) &&
    own !== (named ?? 'en') &&
    /^$|\/$/.test(route)
  ) {
    location.replace(
      `${base}${own === 'en' ? '' : `${own}/`}${route}${location.search}${location.hash}`,
    );
  }
}
