import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const NOTIFYING =
  /\bNotification\b|showNotification|[pP]ushManager|setAppBadge|['"]push['"]|onpush/;

it('the source uses neither notifications nor push', () => {
  const files = ['src', 'static', 'server'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const source = files.filter((file) => /\.(ts|js|svelte|html)$/.test(file));
  expect(source).toContain('src/app.html');
  expect(source.filter((file) => NOTIFYING.test(readFileSync(file, 'utf8')))).toEqual([]);
});
