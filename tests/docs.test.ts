import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);

const anchorsIn = (page) =>
  readFileSync(page, 'utf8')
    .match(/(?<=^#+ ).*/gm)
    .map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

it.each(PAGES)('every link, picture and source path in %s leads somewhere', (page) => {
  const text = readFileSync(page, 'utf8');
  const links = text.match(/(?<=\]\(|src=")(?!http)[^)"]+/g) ?? [];
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  const paths =
    text.match(
      /(?<=`)(src|tests|scripts|server|platform|engines|ui|core|features)\/[\w./-]*(?=`)/g,
    ) ?? [];
  const missing = paths.filter((path) => !existsSync(path) && !existsSync(`src/lib/${path}`));
  expect([...broken, ...missing]).toEqual([]);
});
