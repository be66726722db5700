/** What the rules make of a whole recording. */
import { Playback, type LabView } from './playback';
import type { LabRecording } from './recording';

export function replayTo({ events }: LabRecording, at: number): LabView {
  const playback = new Playback();
  for (const event of events) if (event.at <= at) playback.take(event);
  return playback.viewAt(at);
}

export type ReplayEvent = { at: number } & (
  | { kind: 'mark'; label: string }
  | { kind: 'talker'; track: number | undefined }
  | { kind: 'named'; track: number; person: string }
);

/** Lists the user's marks, and each change in who is talking or who is named, in order. */
export function replayEvents({ events }: LabRecording): ReplayEvent[] {
  const playback = new Playback();
  const story: ReplayEvent[] = [];
  let talker: number | undefined;
  let named: string | undefined;
  for (const event of events) {
    playback.take(event);
    if (event.kind === 'mark') story.push(event);
    if (event.kind !== 'read' && event.kind !== 'lost') continue;

    const { at } = event;
    const track = playback.talkerAt(at);
    if (track !== talker) story.push({ at, kind: 'talker', track });
    talker = track;

    const [confident] = playback.sightings.flatMap(({ track, verdict }) =>
      verdict.state === 'confident' ? { track, person: verdict.person } : [],
    );
    if (confident && confident.person !== named) story.push({ at, kind: 'named', ...confident });
    named = confident?.person;
  }
  return story;
}
