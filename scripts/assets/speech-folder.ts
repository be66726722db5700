import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { WORKER_FILE } from '../../src/lib/engines/transcription/models/files';
import { noteBundled } from '../licences/note-bundled';
import { writeFolder } from '../models/write-folder';
import { SPEECH_SOURCES } from './speech';

/** Built apart from the app, so that no page and no offline copy can take it in. */
async function buildWorker(): Promise<Uint8Array> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    // A fresh clone's tsconfig.json extends a file that SvelteKit hasn't written yet.
    oxc: false,
    plugins: [noteBundled()],
    build: {
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: 'src/lib/engines/transcription/models/worker.ts', tsconfig: false },
    },
  })) as Rolldown.RolldownOutput;
  return Buffer.from(withLessMemory(output[0].code));
}

/**
 * ONNX Runtime reserves 4 GB of shared memory, which iPhones have refused. Moonshine needs well
 * under 1 GB.
 */
function withLessMemory(code: string): string {
  const reserved = /maximum:\s*65536(?=,\s*shared)/;
  if (!reserved.test(code))
    throw new Error('ONNX Runtime no longer reserves its memory as Halo expects.');
  return code.replace(reserved, 'maximum:16384');
}

/** Writes static/speech/, which is all that turning speech into text has to download. */
export async function writeSpeechFolder(zippedFolder: string): Promise<void> {
  const zipped = Object.keys(SPEECH_SOURCES).map((name): [string, Uint8Array] => [
    name,
    readFileSync(join(zippedFolder, name)),
  ]);
  writeFolder('static/speech', {
    [WORKER_FILE]: await buildWorker(),
    ...Object.fromEntries(zipped),
  });
}
