/**
 * The real session, policy and voice queue, in Node, on a phone whose camera shows what a test
 * says.
 */
import { onTestFinished, vi } from 'vitest';
import { PERSON } from '$lib/core/people/person';
import { DEFAULT_SETTINGS } from '$lib/core/settings/schema';
import { EarbudLink } from '$lib/features/whisper/earbud/earbud-link.svelte';
import { Meetings } from '$lib/features/whisper/meetings.svelte';
import { chooseEarbudLost } from '$lib/features/whisper/output/policy';
import { WhisperSession } from '$lib/features/whisper/session.svelte';
import { Edit } from '$lib/platform/vault/records';
import { standInAndroidSound } from './android-sound';
import { axis, reading, seen } from './readings';
import { person } from './records';

const READ_MS = 170;
const LINE_MS = 1500;
const PRINTS = { sam: axis(1), bea: axis(2), nobody: axis(50) };
/** An upright phone shows only the middle of a wide frame: from 415 to 865 of its 1280 pixels. */
const PREVIEW = { width: 375, height: 600, mirrored: false };
const PLACES = { 'far left': 60, left: 430, middle: 590, right: 750, 'far right': 1000 };

export const isOnScreen = ({ place = 'middle' }) => !place.startsWith('far');

/** A person as the vault gives them, with the fields that later versions added. */
const asOpened = ({ kind, id, value }) =>
  new Edit([{ kind, id, stored: { version: 1, value } }]).get(PERSON, id);

function asSeen({ who, place = 'middle', width = 100, talks, ...quality }, at) {
  const track = Object.keys(PLACES).indexOf(place);
  const face = seen(PRINTS[who] ?? who, { track, x: PLACES[place], ...quality });
  const opening = talks ? 0.35 + 0.35 * Math.sin((2 * Math.PI * at) / 420) : 0;
  return { ...face, box: { ...face.box, width, height: width }, mouth: { opening, width: 0.8 } };
}

function standInPhone(phone) {
  let speaking;
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('navigator', {
    language: 'en-GB',
    userAgent: 'Android',
    vibrate: (pattern) => !phone.refusesBuzz && phone.buzzes.push(pattern) > 0,
  });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => phone.voices,
    speak(utterance) {
      phone.onspeak?.(utterance.text);
      const line = { text: utterance.text, whole: false };
      phone.lines.push(line);
      phone.playing = line;
      speaking = setTimeout(() => {
        line.whole = true;
        phone.playing = undefined;
        phone.onspoken?.(line.text);
        utterance.onend();
      }, LINE_MS);
    },
    cancel() {
      clearTimeout(speaking);
      phone.playing = undefined;
    },
  });
  Object.assign(phone, standInAndroidSound(navigator));
}

/** With `hasLink` in the context, the earbud's own state machine says whether it is checked. */
export function stage(context = {}, settings = {}) {
  vi.useFakeTimers();
  const phone = {
    lines: [],
    buzzes: [],
    voices: [{ lang: 'en-GB', localService: true, voiceURI: 'en' }],
  };
  standInPhone(phone);

  const people = {
    sam: asOpened(person('Sam', { note: 'your neighbour' })),
    bea: asOpened(person('Bea', { note: 'your dentist' })),
  };
  const now = {
    ...DEFAULT_SETTINGS,
    earbudChecked: true,
    quiet: false,
    inPocket: false,
    canVibrate: true,
    ...context,
  };
  let link;
  const config = {
    people: () => Object.values(people),
    templateFor: ({ id }) => PRINTS[id],
    settings: { ...DEFAULT_SETTINGS, ...settings },
    context: () => ({ ...now, ...(now.hasLink && { earbudChecked: link.state === 'checked' }) }),
    eventMode: () => false,
    meetings: new Meetings(),
  };

  let visit;
  const scene = {
    phone,
    people,
    context: now,
    meetings: config.meetings,
    /** Whether a dialog lies over the picture. */
    isCovered: false,
    /** As of the latest read. */
    faces: [],
    heard: () => phone.lines.filter(({ whole }) => whole).map(({ text }) => text),
    begun: () => phone.lines.map(({ text }) => text),

    open() {
      visit?.abort();
      visit = new AbortController();
      scene.faces = [];
      scene.session = new WhisperSession(config, visit.signal);
      if (!now.hasLink) return;
      link = scene.link = new EarbudLink(true, {
        onchecked() {},
        onlost: () => void scene.session.outputs.deliver(chooseEarbudLost),
        onskip: () => scene.session.sayAgainOrReadDoubt(),
      });
      link.connect(visit.signal);
    },

    async close() {
      visit.abort();
      await vi.advanceTimersByTimeAsync(2000);
    },

    /**
     * Reads these faces for a while. `everyMs` can be short enough for speech to show in the reads
     * alone.
     */
    async show(faces, seconds, everyMs = READ_MS) {
      for (let elapsed = 0; elapsed < seconds * 1000; elapsed += everyMs) {
        const at = performance.now();
        scene.faces = faces;
        const view = { ...PREVIEW, isCovered: scene.isCovered };
        scene.session.see(reading(...faces.map((face) => asSeen(face, at))), at, view);
        scene.onread?.();
        await vi.advanceTimersByTimeAsync(everyMs);
      }
    },
  };
  scene.open();
  onTestFinished(async () => {
    // A property test sets many stages, and the first to be cleared away restores the clock.
    if (!vi.isFakeTimers()) return;
    await scene.close();
    vi.useRealTimers();
  });
  return scene;
}
