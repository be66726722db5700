import { BUZZ_PATTERNS, type BuzzCode } from './buzz';
import { enqueue, type SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';

interface Note {
  hertz: number;
  startMs: number;
  lengthMs: number;
}

/** A rising fifth. */
const CHIME: Note[] = [
  { hertz: 660, startMs: 0, lengthMs: 140 },
  { hertz: 990, startMs: 110, lengthMs: 200 },
];
const CODE_HERTZ = 392;
/** A pure tone sounds much louder than speech at the same level. */
const SOFTNESS = 0.2;

let context: AudioContext | undefined;

/** Browsers start audio only inside a tap. */
export function audioContext(): AudioContext {
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
  return context;
}

export const chime = (signal?: AbortSignal): Promise<SoundOutcome> => play(CHIME, signal);

/** A buzz code as sound, for phones that can't vibrate. */
export function playCode(code: BuzzCode, signal?: AbortSignal): Promise<SoundOutcome> {
  const notes: Note[] = [];
  let startMs = 0;
  for (const [index, lengthMs] of BUZZ_PATTERNS[code].entries()) {
    if (index % 2 === 0) notes.push({ hertz: CODE_HERTZ, startMs, lengthMs });
    startMs += lengthMs;
  }
  return play(notes, signal);
}

function play(notes: readonly Note[], signal?: AbortSignal): Promise<SoundOutcome> {
  return enqueue(async (either) => {
    const audio = audioContext();
    const out = new GainNode(audio, { gain: voiceConfig().settings.volume * SOFTNESS });
    out.connect(audio.destination);
    for (const note of notes) sound(note, out);

    const lengthMs = Math.max(...notes.map((note) => note.startMs + note.lengthMs));
    const over = AbortSignal.any([either, AbortSignal.timeout(lengthMs + 50)]);
    await new Promise((resolve) => over.addEventListener('abort', resolve));
    out.disconnect();
    return either.aborted ? 'cut' : 'spoken';
  }, signal);
}

function sound({ hertz, startMs, lengthMs }: Note, out: AudioNode): void {
  const start = out.context.currentTime + startMs / 1000;
  const end = start + lengthMs / 1000;
  // Fading in and out keeps a note from clicking.
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setTargetAtTime(1, start, 0.005).setTargetAtTime(0, end - 0.04, 0.01);
  const oscillator = new OscillatorNode(out.context, { frequency: hertz });
  oscillator.connect(envelope).connect(out);
  oscillator.start(start);
  oscillator.stop(end);
}
