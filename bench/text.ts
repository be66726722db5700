/** npm run bench:text -- [OPTIONS]. See docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { fromCaller, writeJson } from './harness/report';

const PARTS = ['names', 'sentences', 'paragraphs', 'lists', 'traits', 'practice', 'find'] as const;

const path = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    names: path,
    sentences: path,
    paragraphs: path,
    lists: path,
    'lists-target': { type: 'string' },
    traits: path,
    find: path,
    'find-targets': { type: 'string', default: '0.8,0.92' },
    json: path,
    misses: { type: 'boolean' },
    'held-out': { type: 'boolean' },
  },
});
/** Practice is measured on the people whose traits are labelled. */
const sources = { ...values, practice: values.traits };
const [first = NaN, topThree = NaN] = values['find-targets'].split(',').map(Number);
const targets = { lists: Number(values['lists-target'] ?? 1), first, topThree };
const isShare = (target: number): boolean => target > 0 && target <= 1;
if (!PARTS.some((part) => sources[part]) || !Object.values(targets).every(isShare)) {
  console.error(
    'Usage: npm run bench:text -- [--names FOLDER] [--sentences FILE] [--paragraphs FILE] [--lists FOLDER] [--lists-target SHARE] [--traits FILE] [--find FILE] [--find-targets FIRST,TOP_THREE] [--held-out] [--misses] [--json FILE]',
  );
  process.exit(2);
}

export type Measure = (
  path: string,
  noteMiss: (miss: string) => void,
  isCounted: (row: unknown, at: number) => boolean,
  targets: Record<'lists' | 'first' | 'topThree', number>,
) => object | Promise<object>;

/** The rules were written with the first, third and so on in view. */
const isCounted = (_: unknown, at: number): boolean => !values['held-out'] || at % 2 === 1;

// Through Vite, which resolves the app's own imports.
const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  logLevel: 'error',
});
try {
  const figures: Record<string, object> = {};
  for (const part of PARTS) {
    const source = sources[part];
    if (!source) continue;
    const { measure } = (await vite.ssrLoadModule(`/bench/text/${part}.ts`)) as {
      measure: Measure;
    };
    figures[part] = await measure(
      fromCaller(source),
      (miss) => values.misses && console.log(miss),
      isCounted,
      targets,
    );
  }
  if (values.json) writeJson(values.json, figures);
} finally {
  await vite.close();
}
