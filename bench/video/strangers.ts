/** With 50 people added from photos, is anybody in the clips ever given one of their names? */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Fingerprint } from '../../src/lib/engines/face/reading';
import { Recognizer } from '../../src/lib/engines/recognition/recognizer';
import { templateOf } from '../../src/lib/engines/recognition/template';
import { DEFAULT_STRICTNESS } from '../../src/lib/engines/recognition/thresholds';
import type { Known, Verdict } from '../../src/lib/engines/recognition/verdict';
import type { Reader } from '../harness/readers';
import { judge } from '../harness/report';
import { playFrames, type ClipPlayer, type VideoClip } from './clip-player';
import { clipsIn, facesBeside } from './clips';

const PEOPLE = 50;
const PHOTOS_EACH = 3;
const SECONDS = 60;
const READS_A_SECOND = 6;

/** Nobody is held at "Could be", not even a look-alike, which could only hide a name. */
async function addPerson(faces: string, id: string, reader: Reader): Promise<Known> {
  const fingerprints: Fingerprint[] = [];
  for (const file of readdirSync(join(faces, id)).sort()) {
    const face = await reader.evaluate(
      async (reader, url) => window.harness.findToAdd(reader, await window.harness.load(url)),
      encodeURI(`/faces/${id}/${file}`),
    );
    if (face) fingerprints.push(face.fingerprint);
    if (fingerprints.length === PHOTOS_EACH) break;
  }
  const template = templateOf(fingerprints);
  if (!template) throw new Error(`No face was found in the photos of ${id}.`);
  return { id, template, strictness: DEFAULT_STRICTNESS, hold: null, sought: true };
}

/**
 * Reads step through the looping clip until they come round to its first frame again. From there
 * the same pictures follow in the same order, so their readings are used again.
 */
async function verdictsOn(
  clip: VideoClip,
  known: Known[],
  reader: Reader,
): Promise<{ verdicts: Verdict[]; frames: number }> {
  const stride = Math.max(1, Math.round(clip.fps / READS_A_SECOND));
  const reads = Math.ceil((SECONDS * clip.fps) / stride);
  const frames = new Set(Array.from({ length: reads }, (_, read) => (read * stride) % clip.frames));
  const shots = [...frames].map((frame) => ({ frames: [frame], isRead: true }));
  const round = (await playFrames(reader, [clip], shots)).filter((seen) => 'faces' in seen);

  const recognizer = new Recognizer();
  const verdicts = Array.from({ length: Math.ceil(reads / round.length) }, () => round)
    .flat()
    .slice(0, reads)
    .flatMap(
      (reading, i) => recognizer.observe(reading, (i * stride * 1000) / clip.fps, known) ?? [],
    )
    .map(({ verdict }) => verdict);
  return { verdicts, frames: round.length };
}

export async function checkStrangers({ folder, load, each }: ClipPlayer): Promise<void> {
  const faces = facesBeside(folder);
  const people = readdirSync(faces).filter((name) => name.startsWith('known-'));
  const known = await each(people.sort().slice(0, PEOPLE), (id, reader) =>
    addPerson(faces, id, reader),
  );

  await each(clipsIn(folder), async (file, reader) => {
    const clip = await load(file);
    const { verdicts, frames } = await verdictsOn(clip, known, reader);
    await clip.pictures.dispose();
    const count = (state: Verdict['state']): number =>
      verdicts.filter((verdict) => verdict.state === state).length;
    judge(
      `${file}, ${SECONDS} s against ${known.length} people: ${count('confident')} named and ${count('maybe')} "Could be" of ${verdicts.length} faces judged, from ${frames} distinct frames`,
      verdicts.length > 0 && count('confident') === 0,
    );
  });
}
