import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

const tensorflow = {
  group: ['@tensorflow/*', '@tensorflow-models/*'],
  message: 'Only src/lib/engines/face may import TF.js.',
};
const localforage = {
  group: ['localforage'],
  message: 'Only src/lib/platform/vault may import it.',
};
const speechRuntime = {
  group: ['onnxruntime-web', 'llama-tokenizer-js', '**/transcription/models/*'],
  message: 'Only src/lib/engines/transcription/models may import it, so that no page downloads it.',
};
const framework = {
  group: [
    'svelte',
    'svelte/*',
    '$app/*',
    '$lib/platform/device/*',
    '$lib/platform/vault/*',
    '$lib/ui/*',
  ],
  message: 'Recognition is pure.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const browserOnly = Object.keys(globals.browser).filter((name) => !(name in globals.builtin));

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // Links go through pathTo(), which adds the language as well as the base path.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts', 'server/**/*.ts', 'bench/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['src/**'], rules: forbid(tensorflow, localforage, speechRuntime) },
  { files: ['src/lib/engines/transcription/models/**'], rules: forbid(tensorflow, localforage) },
  { files: ['src/lib/engines/face/**'], rules: forbid(localforage, speechRuntime) },
  { files: ['src/lib/platform/vault/**'], rules: forbid(tensorflow, speechRuntime) },
  {
    files: ['src/lib/engines/recognition/**'],
    rules: {
      ...forbid(tensorflow, localforage, speechRuntime, framework),
      'no-restricted-globals': ['error', 'Date', ...browserOnly],
    },
  },
);
