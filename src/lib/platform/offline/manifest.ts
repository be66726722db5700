/** The manifest that lists a folder of models. The build writes it. */
import * as v from 'valibot';

/** The one file in the models' folder whose name doesn't change with its contents. */
export const MANIFEST_FILE = 'manifest.json';

/**
 * Whether the build gzips this file itself. Some hosts, such as Cloudflare, compress scripts, JSON
 * and WASM but no other binary file.
 */
export const isZipped = (name: string): boolean => name.endsWith('.bin');

export const ManifestSchema = v.object({
  version: v.literal(1),
  /**
   * `bytes` is the size before the host compresses it, which is also what a download's stream
   * counts.
   */
  files: v.array(
    v.object({
      name: v.string(),
      parts: v.array(v.object({ path: v.string(), bytes: v.number() })),
    }),
  ),
});
export type Manifest = v.InferOutput<typeof ManifestSchema>;
