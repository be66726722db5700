import { base } from '$app/paths';
import { splitPath } from '$lib/platform/i18n/paths';
import type { Reroute } from '@sveltejs/kit';

export const reroute: Reroute = ({ url }) => base + splitPath(url.pathname).route;
