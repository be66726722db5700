import { splitPath } from '$lib/platform/i18n/paths';
import type { Handle } from '@sveltejs/kit';

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%lang%', splitPath(event.url.pathname).locale),
  });
