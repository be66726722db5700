/** Does a mouth read the same at twice the size, and as shut when it is at rest? */
import type { Mouth } from '../../src/lib/engines/face/reading';
import { Talking } from '../../src/lib/engines/recognition/talking';
import type { Reader } from '../harness/readers';
import { judge } from '../harness/report';
import { facesIn, playFrames, type VideoClip, type ClipPlayer } from './clip-player';
import { talkersIn } from './clips';
import { SILENT_SECONDS } from './talking';

const MAX_CHANGE = 0.05;
const MAX_AT_REST = 0.1;
/** The frames between get the mesh alone, as in the app. */
const FRAMES_PER_READ = 8;

const UNSEEN: Mouth = { opening: NaN, width: NaN };

async function mouthsIn(clip: VideoClip, reader: Reader): Promise<Mouth[]> {
  const shots = Array.from({ length: clip.frames }, (_, frame) => ({
    frames: [frame],
    isRead: frame % FRAMES_PER_READ === 0,
  }));
  const seen = await playFrames(reader, [clip], shots);
  await clip.pictures.dispose();
  return seen.map((one) => facesIn(one)[0]?.mouth ?? UNSEEN);
}

/** The openings in the silent end of a clip, as the lab shows them once it has seen that clip. */
function openingsAtRest(mouths: Mouth[], fps: number): number[] {
  const talking = new Talking();
  return mouths
    .map((mouth, frame) => {
      talking.follow([{ track: 0, mouth, replaced: false }], frame);
      return talking.mouthAt(0, frame)?.opening ?? NaN;
    })
    .slice(-Math.round(SILENT_SECONDS * fps));
}

export async function checkOpening({ folder, load, each }: ClipPlayer): Promise<void> {
  const talkers = await each(talkersIn(folder).flat(), async (file, reader) => {
    const clip = await load(file);
    const mouths = await mouthsIn(clip, reader);
    const doubled = await mouthsIn(await load(file, { scale: 2 }), reader);
    return {
      changes: mouths.map(({ opening }, i) => Math.abs(opening - (doubled[i] ?? UNSEEN).opening)),
      atRest: openingsAtRest(mouths, clip.fps),
      least: Math.min(...mouths.map(({ opening }) => opening)),
    };
  });

  const changes = talkers.flatMap(({ changes }) => changes);
  const worst = Math.max(...changes);
  judge(
    `Scaled by two: the opening changes by at most ${worst.toFixed(3)} in ${changes.length} frames`,
    worst < MAX_CHANGE,
  );
  const atRest = Math.max(...talkers.flatMap(({ atRest }) => atRest));
  judge(`At rest: the opening reads at most ${atRest.toFixed(3)}`, atRest < MAX_AT_REST);
  const rests = talkers.map(({ least }) => least.toFixed(2));
  console.log(`        counted from each clip's least opening: ${rests.join(', ')}`);
}
