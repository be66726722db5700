/** Photographs the built landing page's first screen as static/social.png. */
import { visitBuild } from './site/visit';

/** The size that link previews show uncropped. */
const viewport = { width: 1200, height: 630 };
const POSTER = `
  header nav, header button, .ways-in, .summary { display: none !important }
  .brand { font-size: 2.25rem !important }
  .hero { height: 482px; padding: 0 48px !important }
  .hero figure { width: 490px !important; margin-top: -70px }
  .offer p { max-width: 14em; font-size: 1.5rem }
`;

await visitBuild(async (browser, url) => {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce', bypassCSP: true });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.screenshot({ path: 'static/social.png', style: POSTER });
});
