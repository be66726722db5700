/**
 * The lab's file: what was measured and when, with no picture or fingerprint. See docs/formats.md.
 */
import * as v from 'valibot';

const FORMAT = 'halo-lab';
const VERSION = 1;
export const MAX_MINUTES = 3;
export const MAX_MS = MAX_MINUTES * 60_000;
/** The largest file that opens: about twice what four faces take in the longest recording. */
export const MAX_BYTES = 5_000_000;
export const MAX_LABEL = 40;
/** How many of a read's faces are kept, the nearest first. Version 1 holds no more. */
export const MAX_FACES_A_READ = 4;
const DECIMALS = 3;

const Figure = v.pipe(v.number(), v.finite());
const At = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_MS));
const SampleId = v.picklist(['asha', 'raj', 'mei']);

const MouthSample = v.object({
  track: v.pipe(v.number(), v.safeInteger()),
  mouth: v.object({ opening: Figure, width: Figure }),
});
const Face = v.object({
  ...MouthSample.entries,
  box: v.object({ x: Figure, y: Figure, width: Figure, height: Figure }),
  quality: v.object({
    light: Figure,
    width: Figure,
    sharpness: Figure,
    isCovered: v.optional(v.boolean()),
    yaw: Figure,
    pitch: Figure,
  }),
  scores: v.record(SampleId, Figure),
  claim: v.nullable(
    v.object({ strength: v.picklist(['strong', 'weak']), id: SampleId, score: Figure }),
  ),
  replaced: v.boolean(),
});

const upToFour = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_FACES_A_READ));

/** Version 1 spells a face's match `claim`, and a frame of mouth samples `glance`. */
const Event = v.variant('kind', [
  v.object({ kind: v.literal('read'), at: At, ms: Figure, faces: upToFour(Face) }),
  v.object({ kind: v.literal('glance'), at: At, ms: Figure, faces: upToFour(MouthSample) }),
  v.object({ kind: v.literal('lost'), at: At }),
  v.object({ kind: v.literal('mark'), at: At, label: v.pipe(v.string(), v.maxLength(MAX_LABEL)) }),
]);
const LabRecording = v.object({
  backend: v.picklist(['webgl', 'wasm']),
  events: v.pipe(
    v.array(Event),
    v.checkItems(({ at }, index, events) => at >= (events[index - 1]?.at ?? 0)),
  ),
});
const Header = v.object({ format: v.literal(FORMAT), version: v.number() });

export type LabFace = v.InferOutput<typeof Face>;
export type LabEvent = v.InferOutput<typeof Event>;
export type LabRecording = v.InferOutput<typeof LabRecording>;
export type LabFileRefusal = 'too-big' | 'not-a-recording' | 'newer' | 'damaged';

export const lengthOf = ({ events }: LabRecording): number => events.at(-1)?.at ?? 0;

/**
 * Writes a recording as JSON. It goes through the schema, so that no field which the schema doesn't
 * name can reach the file.
 */
export function encodeRecording(recording: LabRecording): string {
  return JSON.stringify(
    { format: FORMAT, version: VERSION, ...v.parse(LabRecording, recording) },
    (_, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value),
  );
}

export async function openRecording(file: Blob): Promise<LabRecording | LabFileRefusal> {
  if (file.size > MAX_BYTES) return 'too-big';
  let json: unknown;
  let text = '';
  try {
    text = await file.text();
    json = JSON.parse(text);
  } catch {
    return text.includes(`"${FORMAT}"`) ? 'damaged' : 'not-a-recording';
  }
  if (!v.is(Header, json)) return 'not-a-recording';
  if (json.version > VERSION) return 'newer';
  const parsed = v.safeParse(LabRecording, json, { abortEarly: true });
  return json.version === VERSION && parsed.success ? parsed.output : 'damaged';
}
