/** Runs in the harness page: puts the sample faces through the real models. */
import { faultOf } from '../../src/lib/engines/face/faults';
import { similarity } from '../../src/lib/engines/face/fingerprint';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { PhotoFace } from '../../src/lib/engines/face/reading';
import { startDemoCamera } from '../../src/lib/engines/portraits/demo-camera';
import { EXPRESSIONS } from '../../src/lib/engines/portraits/demo-script';
import { SAMPLE_FACES, type SampleFace } from '../../src/lib/engines/portraits/faces';
import { photograph, samplePhotos } from '../../src/lib/engines/portraits/photos';

interface Sighting extends Pick<PhotoFace, 'quality' | 'fingerprint'> {
  face: SampleFace;
  view: string;
}

async function firstOnCamera(reader: FaceReader, face: SampleFace) {
  const camera = startDemoCamera([face]);
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    srcObject: camera.stream,
  });
  await video.play();
  const reading = await reader.read(await createImageBitmap(video));
  camera.stop();
  await reader.forget();
  return reading?.faces ?? [];
}

/** Every photo and every expression of each face, and one frame of it from the demo camera. */
export async function survey(reader: FaceReader) {
  const sightings: Sighting[] = [];
  for (const face of Object.keys(SAMPLE_FACES) as SampleFace[]) {
    const note = (view: string, found: Omit<Sighting, 'face' | 'view'>[]) => {
      if (found.length !== 1) throw new Error(`${found.length} faces found for ${face}, ${view}`);
      sightings.push({ ...found[0], face, view });
    };
    for (const photo of await samplePhotos(face)) note('photo', await reader.readPortrait(photo));
    for (const [name, pose] of Object.entries(EXPRESSIONS)) {
      note(name, await reader.readPortrait(await photograph(face, pose)));
    }
    note('on camera', await firstOnCamera(reader, face));
  }

  return sightings.map(({ face, view, quality, fingerprint }) => {
    const scores = (others: Sighting[]) =>
      others.map((other) => similarity(fingerprint, other.fingerprint));
    return {
      label: `${face}, ${view}`,
      fault: faultOf(quality),
      own: Math.min(
        ...scores(sightings.filter((other) => other.face === face && other.view === 'photo')),
      ),
      other: Math.max(...scores(sightings.filter((other) => other.face !== face))),
    };
  });
}
