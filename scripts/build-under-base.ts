/** Builds the site for the base path /halo, beside the usual build, for the slow browser tests. */
import { execSync } from 'node:child_process';

execSync('npm run build', {
  stdio: 'inherit',
  env: { ...process.env, BASE_PATH: '/halo', BUILD_DIR: '.svelte-kit/under-halo' },
});
