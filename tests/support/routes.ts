import { readdirSync } from 'node:fs';

/** The English address of every page in a built site, relative to its root. */
export function builtRoutes(folder = 'build') {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('index.html') && !/^(hi|gu)\b/.test(file))
    .map((file) => file.replace('index.html', '').replaceAll('\\', '/'));
}
