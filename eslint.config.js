import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import compat from 'eslint-plugin-compat';
import importX from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';
import { FEATURES, LAYERS } from './layers.js';

const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));

const featureFolder = (feature) => `src/lib/features/${feature}`;

const folders = [...LAYERS.map((layer) => `src/lib/${layer}`), 'src/lib/features', 'src/routes'];
const layerZones = folders.slice(0, -1).map((target, at) => ({
  target,
  from: folders.slice(at + 1),
  message: 'A folder imports only those before it in layers.js.',
}));

const featureZones = Object.entries(FEATURES).map(([feature, allowed]) => ({
  target: featureFolder(feature),
  from: 'src/lib/features',
  except: [feature, ...allowed].map((name) => `./${name}`),
  message: 'A feature imports only the features that layers.js lists for it.',
}));

/** Keeps `packages` out of every layer but `owner`, so that no other screen downloads them. */
const onlyIn = (owner, packages) => ({
  target: folders.filter((folder) => folder !== `src/lib/${owner}`),
  from: packages.map((name) => `node_modules/${name}`),
  message: `Only ${owner} may import this.`,
});

const zones = [
  ...layerZones,
  ...featureZones,
  onlyIn('platform/vault', ['localforage']),
  {
    target: [
      ...folders.filter((folder) => folder !== 'src/lib/engines/face'),
      'src/lib/engines/face/*.ts',
    ].map((path) => (path.includes('*') ? path : `${path}/**`)),
    from: [
      'node_modules/@tensorflow',
      'node_modules/@tensorflow-models',
      'src/lib/engines/face/worker',
    ],
    message: "TF.js stays inside the face worker's folder, so that no page downloads it.",
  },
  {
    target: 'src/lib/engines',
    from: 'src/lib/platform/vault',
    message: 'Engines store nothing.',
  },
  {
    target: 'src/lib/engines/recognition',
    from: ['src/lib/platform', 'node_modules/svelte'],
    message: 'Recognition is pure.',
  },
];

const speechRuntime = {
  group: ['onnxruntime-web', 'llama-tokenizer-js', '**/transcription/models/*'],
  message: 'Only engines/transcription/models may import it, so that no page downloads it.',
};

const rawNavigation = {
  name: '$app/navigation',
  importNames: ['goto', 'pushState', 'replaceState'],
  message: 'Use go() or ui/navigation, so that Back arrows can count the history.',
};

/** The only use of `vault` that a component may make. Every other could write, or hide a write. */
const vaultRead =
  'MemberExpression[computed=false][property.name=/^(records|status|isFullyRead|load)$/]';
const vaultModule = '[source.value=/vault\\.svelte/]';
const vaultWrites = [
  `Identifier[name="vault"]:not(ImportSpecifier > *, ${vaultRead} > .object)`,
  'AssignmentExpression[left.object.name="vault"]',
  `ImportDeclaration${vaultModule} > .specifiers:not([local.name="vault"][imported.name="vault"])`,
  `ImportExpression${vaultModule}`,
].map((selector) => ({
  selector,
  message: 'A component only reads the vault. Make the change a function beside its record kind.',
}));

const browserOnly = Object.keys(globals.browser).filter((name) => !(name in globals.builtin));

export default defineConfig(
  includeIgnoreFile(pathTo('.gitignore')),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      complexity: ['error', 20],
      // Playwright reads what a fixture needs from its first parameter, also when that is nothing.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      // Links go through pathTo(), which adds the language as well as the base path.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    name: 'layers',
    files: ['src/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [
        createTypeScriptImportResolver({ alias: { $lib: [pathTo('src/lib')] } }),
      ],
    },
    rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
  },
  {
    // Not components: only svelte-check knows the types of their props.
    name: 'rules that need types',
    files: ['{src,scripts,server,bench}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly.at(-1)],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // An interface that promises may be met by code that needn't wait.
      '@typescript-eslint/require-await': 'off',
      // The browser types a failed request's error as possibly null.
      '@typescript-eslint/prefer-promise-reject-errors': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,svelte}', '{scripts,server,bench}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    name: 'the oldest browsers in package.json',
    files: ['src/**/*.{ts,svelte}', 'static/*.js'],
    ignores: ['**/*.test.ts'],
    plugins: { compat },
    // iPhones may lack these two, and their callers ask first.
    settings: { lintAllEsApis: true, polyfills: ['navigator.vibrate', 'ImageDecoder'] },
    rules: { 'compat/compat': 'error' },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: [
      'src/lib/engines/transcription/models/**',
      'src/lib/platform/i18n/navigation.ts',
      'src/lib/ui/navigation/way-back.svelte.ts',
    ],
    rules: {
      'no-restricted-imports': ['error', { paths: [rawNavigation], patterns: [speechRuntime] }],
    },
  },
  {
    name: "components don't write to the vault",
    files: ['src/**/*.svelte'],
    rules: { 'no-restricted-syntax': ['error', ...vaultWrites] },
  },
  {
    files: ['src/lib/engines/recognition/**'],
    rules: { 'no-restricted-globals': ['error', 'Date', ...browserOnly] },
  },
);
