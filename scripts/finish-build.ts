/** Turns SvelteKit's output into the site that ships. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { headersFile } from '../server/headers';
import { SITE_FILE } from '../server/site';
import config from '../svelte.config.js';
import { LICENCES_FILE, licencesText } from './licences/licences-text';
import { listRelease } from './site/list-release';
import { precompress } from './site/precompress';
import { securePage } from './site/secure-page';

const folder = process.env.BUILD_DIR ?? 'build';
const base = config.kit?.paths?.base ?? '';
const filesMatching = (pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

for (const page of filesMatching(/\.html$/)) securePage(page, folder, base);
writeFileSync(join(folder, '_headers'), headersFile(base));
writeFileSync(join(folder, SITE_FILE), JSON.stringify({ base }));
writeFileSync(join(folder, LICENCES_FILE), licencesText());
listRelease(filesMatching(/\.\w+$/), folder, base);

const zippedAlready = new Set(filesMatching(/^speech.*\.bin$/));
const compressible = filesMatching(/\.(html|m?js|css|json|svg|txt|wasm|bin)$/);
await Promise.all(compressible.filter((file) => !zippedAlready.has(file)).map(precompress));
