/** Prints nginx's settings for the build. The argument is the folder that it will be copied to. */
import { nginxConfig } from '../server/nginx';
import { baseOf } from '../server/site';

try {
  const [folder] = process.argv.slice(2);
  if (!folder?.startsWith('/')) {
    throw new Error("Give the site's full path on the server: npm run nginx-config /var/www/halo");
  }
  console.log(nginxConfig(folder, baseOf(process.env.BUILD_DIR ?? 'build')));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
