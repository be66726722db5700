import { compile } from '@inlang/paraglide-js';

await compile({
  project: './project.inlang',
  outdir: './src/lib/paraglide',
  // The address alone sets the language (src/lib/platform/i18n). The other strategies write to
  // storage.
  strategy: ['baseLocale'],
  emitTsDeclarations: false,
});
