import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/**
 * The best Brotli level saves a tenth on scripts, but takes too long on the libraries and models.
 */
const SMALL_FILE = 200_000;

/** Writes `.br` and `.gz` beside a file, for the server to pick from. */
export async function precompress(file: string): Promise<void> {
  const bytes = await readFile(file);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: bytes.length < SMALL_FILE && file.endsWith('.js') ? 11 : 9,
  };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes));
}
