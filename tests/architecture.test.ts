import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';
import { FEATURES, LAYERS } from '../layers.js';

/** The project's own rules, less those that need types: the files below don't exist. */
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/lib/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

const sourceFiles = readdirSync('src/lib', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(ts|svelte)$/.test(file) && !file.startsWith('paraglide'));

const FOLDERS = [...LAYERS, ...Object.keys(FEATURES).map((feature) => `features/${feature}`)];

/** The files that each source file imports, for their types too. */
const IMPORTS = new Map(
  sourceFiles
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => {
      const code = readFileSync(`src/lib/${file}`, 'utf8');
      const paths = (code.match(/(?<=(from |import\()')(\$lib|\.\.?)\/[^']+/g) ?? []).map((path) =>
        path.startsWith('$lib/') ? path.slice('$lib/'.length) : join(dirname(file), path),
      );
      return [
        file,
        paths.map((path) => (sourceFiles.includes(`${path}.ts`) ? `${path}.ts` : path)),
      ];
    }),
);

describe('the tree', () => {
  it('has no files that import each other, directly or through others', () => {
    const circles = [];
    const visited = new Set();
    function visit(file, trail) {
      if (trail.includes(file))
        circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
      if (visited.has(file)) return;
      visited.add(file);
      for (const imported of IMPORTS.get(file) ?? []) visit(imported, [...trail, file]);
    }
    for (const file of IMPORTS.keys()) visit(file, []);
    expect(IMPORTS.get('engines/recognition/match.ts')).toContain('engines/face/faults.ts');
    expect(circles).toEqual([]);
  });

  it('uses every edge between features that layers.js lists', () => {
    const isUsed = (from, to) =>
      [...IMPORTS].some(
        ([file, imports]) =>
          file.startsWith(`features/${from}/`) &&
          imports.some((path) => path.startsWith(`features/${to}/`)),
      );
    const unused = Object.entries(FEATURES).flatMap(([from, allowed]) =>
      allowed.filter((to) => !isUsed(from, to)).map((to) => `${from} → ${to}`),
    );
    expect(unused).toEqual([]);
  });

  it('has no folder of more than 25 source files', () => {
    const folders = [...IMPORTS.keys()].map(dirname);
    const isCrowded = (folder) => folders.filter((one) => one === folder).length > 25;
    expect([...new Set(folders)].filter(isCrowded)).toEqual([]);
  });

  it("is the one in the architecture page's table", () => {
    const page = readFileSync('docs/architecture.md', 'utf8');
    for (const layer of ['platform', 'engines', 'core', 'features']) {
      const [, listed] = new RegExp(`^\\| \`${layer}\` +\\| (.+?) +\\|`, 'm').exec(page);
      const folders = FOLDERS.filter((folder) => dirname(folder) === layer);
      expect(listed.split(', ')).toEqual(folders.map((folder) => basename(folder)));
    }
  });
});

describe('the layer rule', () => {
  it.each([
    ['a relative import', 'platform/time/new.ts', "export * from '../vault/errors';"],
    ['an import through $lib', 'ui/new.ts', "export * from '$lib/core/people/person';"],
    ['a dynamic import', 'core/lock/new.ts', "await import('$lib/features/notes/note');"],
    ['a dynamic, relative import', 'features/notes/new.ts', "await import('../lab/replay');"],
    ['a feature that is not listed', 'features/lab/new.ts', "await import('../notes/note');"],
    ['a rune module', 'platform/device/new.ts', "export * from '../vault/vault.svelte';"],
    [
      'a component',
      'ui/New.svelte',
      "<script>import A from '$lib/core/people/display/Avatar.svelte';</script><A />",
    ],
    [
      'the vault in an engine',
      'engines/face/new.ts',
      "export * from '../../platform/vault/errors';",
    ],
    ['TF.js outside its engine', 'features/lab/new.ts', "await import('@tensorflow/tfjs-core');"],
    ['TF.js beside the worker', 'engines/face/new.ts', "await import('@tensorflow/tfjs-core');"],
    ["the worker's code in a page", 'engines/face/new.ts', "await import('./worker/pipeline');"],
  ])('catches %s against the order', async (_, file, code) => {
    expect(await brokenRules(file, code)).toEqual(['import-x/no-restricted-paths']);
  });

  it('lets a folder import one below it', async () => {
    expect(await brokenRules('features/find/new.ts', "await import('../notes/note');")).toEqual([]);
    expect(
      await brokenRules('engines/face/worker/new.ts', "await import('@tensorflow/tfjs-core');"),
    ).toEqual([]);
  });

  it('has a place for every file, and no file is excused from it', () => {
    expect(
      sourceFiles.filter((file) => !FOLDERS.some((layer) => file.startsWith(`${layer}/`))),
    ).toEqual([]);
    const excused = /eslint-disable(-\S+)?\s*(\*\/|-->|$|.*no-restricted-paths)/m;
    expect(
      sourceFiles.filter((file) => excused.test(readFileSync(`src/lib/${file}`, 'utf8'))),
    ).toEqual([]);
  });
});

describe('a component', () => {
  const FILE = 'features/notes/New.svelte';
  const FROM = "from '$lib/platform/vault/vault.svelte'";
  const scriptWith = (code) => `<script>import { vault } ${FROM}; ${code}</script>`;

  it.each([
    ['commit', FILE, scriptWith('vault.commit(() => {});')],
    ['commit in a route', '../routes/app/new/+page.svelte', scriptWith('vault.commit(() => {});')],
    [
      'commit in its markup',
      FILE,
      `${scriptWith('')}<input oninput={() => vault.commitLatest()} />`,
    ],
    ['make the vault', FILE, scriptWith('vault.create();')],
    ['empty the vault', FILE, scriptWith('vault.startAfresh();')],
    ['delete the vault', FILE, scriptWith('vault.destroy();')],
    ['replace the records', FILE, scriptWith('vault.records = null;')],
    ['take the vault apart', FILE, scriptWith('const { commit } = vault; commit();')],
    [
      'rename the vault',
      FILE,
      `<script>import { vault as store } ${FROM}; store.commit();</script>`,
    ],
  ])('may not %s', async (_, file, code) => {
    expect(await brokenRules(file, code)).toContain('no-restricted-syntax');
  });

  it('may read the vault', async () => {
    const code = scriptWith('console.log(vault.records, vault.status, vault.load());');
    expect(await brokenRules(FILE, code)).toEqual([]);
  });
});

it('no exported type name has two meanings', () => {
  const names = sourceFiles.flatMap(
    (file) =>
      readFileSync(`src/lib/${file}`, 'utf8').match(/(?<=export (type|interface|class) )\w+/g) ??
      [],
  );
  expect(names).toContain('Person');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe('the oldest browsers', () => {
  it('are the same in the README as in package.json', () => {
    const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));
    const readme = readFileSync('README.md', 'utf8');
    const [chrome, safari] = [/Chrome (\d+)/, /Safari ([\d.]*\d)/].map(
      (name) => name.exec(readme)[1],
    );
    expect(browserslist).toEqual([
      `chrome >= ${chrome}`,
      `safari >= ${safari}`,
      `ios_saf >= ${safari}`,
    ]);
  });

  it.each(['requestIdleCallback(() => {});', 'navigator.bluetooth.requestDevice();'])(
    'rule out %s',
    async (code) => {
      expect(await brokenRules('ui/new.ts', code)).toEqual(['compat/compat']);
    },
  );
});
