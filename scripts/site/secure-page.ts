import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGE_POLICY } from '../../server/headers';

/**
 * Moves a page's inline start-up script into a file and adds the policy's meta tag. With no inline
 * script left, one policy without per-page hashes fits every page and worker.
 */
export function securePage(page: string, folder: string, base: string): void {
  const html = readFileSync(page, 'utf8')
    .replace(/<script>(.*?)<\/script>/gs, (_, script: string) => {
      const hash = createHash('sha256').update(script).digest('hex').slice(0, 10);
      const path = `/_app/immutable/entry/page.${hash}.js`;
      writeFileSync(join(folder, path), script);
      return `<script src="${base}${path}"></script>`;
    })
    .replace(
      /<meta charset.*?>/,
      `$&<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`,
    );
  writeFileSync(page, html);
}
