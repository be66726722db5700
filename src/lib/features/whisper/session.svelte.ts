import { knownPeople } from '$lib/core/people/faces/known-people';
import type { Person } from '$lib/core/people/person';
import type { Settings } from '$lib/core/settings/schema';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import type { Size } from '$lib/engines/face/geometry';
import { runReadLoop } from '$lib/engines/face/read-loop';
import type { Backend, Box, MouthSample, Reading } from '$lib/engines/face/reading';
import type { MistakenFace } from '$lib/engines/recognition/mistake';
import { Recognizer } from '$lib/engines/recognition/recognizer';
import type { Template } from '$lib/engines/recognition/template';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';
import { lowerResolution } from '$lib/platform/device/camera.svelte';
import { framesOf } from '$lib/platform/device/frames';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { gateSpeech } from '$lib/platform/device/sound/speech';
import { now } from '$lib/platform/time/clock';
import { Learner } from './learner.svelte';
import type { Meetings } from './meetings.svelte';
import { Announcer } from './output/announcer';
import { BrailleDisplay } from './output/braille-display';
import type { LiveText } from './output/live-text.svelte';
import { Outputs } from './output/outputs.svelte';
import { chooseForRefusal, type OutputContext } from './output/policy';
import { unheardText, type Unheard } from './output/unheard';
import { Pace } from './pace';
import { Resolution } from './resolution';
import {
  captionOfDoubt,
  captionOfName,
  labelOf,
  leadFor,
  surestFirst,
  type Caption,
} from './screen/captions';
import { isShown, sideOf, type View } from './screen/view';

const UNHEARD_SHOWS_MS = 6000;

/** Who to look for, and by what rules. Each is read afresh, so a change takes effect at once. */
export interface SessionConfig {
  people: () => readonly Person[];
  templateFor: (person: Person) => Template | null;
  settings: Pick<Settings, 'strictness' | 'repeatSeconds' | 'batterySaver' | 'speakInGroups'>;
  context: () => OutputContext;
  eventMode: () => boolean;
  meetings: Meetings;
  /** Sounds wait for this, so that a sleeping Bluetooth link doesn't swallow their start. */
  untilAwake?: () => Promise<void>;
  /** Called when somebody has just become Confident. */
  onnamed?: (person: Person) => void;
}

/** A face, and whom Halo took it for. */
export interface Guess {
  person: Person;
  face: MistakenFace;
}

/** What the latest read found. */
interface Scene {
  frame: Size;
  view: View;
  /** The faces that the user can see, the surest first. */
  sightings: Sighting[];
  /** Every face's box, those at and past the edge of the view included. */
  boxes: Box[];
  isDark: boolean;
}

/**
 * One run of Whisper mode, which turns video into captions and lines. While it lasts, it gates all
 * speech.
 */
export class WhisperSession {
  /** What the latest read found. Null while nothing is being seen. */
  scene = $state.raw<Scene | null>(null);
  /** What the latest read ran on. */
  backend = $state<Backend>();
  /** Why the user has just heard no name. It goes with its cause, or after a few seconds. */
  unheard = $state<Unheard>();
  /** Whether "Say that again" has a name to give. */
  canRepeat = $state(false);
  isTooSlowForGroups = $state(false);
  readonly outputs: Outputs;
  readonly learner: Learner;

  readonly #recognizer = new Recognizer();
  readonly #pace = new Pace();
  readonly #announcer: Announcer;
  readonly #braille: BrailleDisplay;
  readonly #recheckSpeech: () => void;
  #whyUnheard: (() => Unheard | null) | undefined;
  #unheardTimer: ReturnType<typeof setTimeout> | undefined;

  readonly #people = $derived.by(() => this.config.people());
  readonly #known = $derived.by(() =>
    knownPeople(this.#people, {
      templateFor: this.config.templateFor,
      strictness: this.config.settings.strictness,
      eventMode: this.config.eventMode(),
    }),
  );

  readonly labels = $derived(
    this.scene?.sightings.map((sighting) => labelOf(sighting, this.#people)) ?? [],
  );

  constructor(
    private readonly config: SessionConfig,
    ended: AbortSignal,
  ) {
    this.outputs = new Outputs(config.context, config.untilAwake);
    this.learner = new Learner(config.meetings);
    this.#announcer = new Announcer({
      meetings: config.meetings,
      people: () => this.#people,
      context: config.context,
      repeatSeconds: () => config.settings.repeatSeconds,
      deliver: this.outputs.deliver,
      leadFor: (person, sighting) => this.#leadFor(person, sighting),
      onnamed: (person) => config.onnamed?.(person),
      onunheard: (why) => this.#explain(why),
    });
    this.canRepeat = this.#announcer.canRepeat;
    this.#braille = new BrailleDisplay(config.meetings);
    this.#recheckSpeech = gateSpeech((personId) => {
      const why = this.#announcer.whyWithheld(personId);
      return why && unheardText(why);
    }, ended);
    ended.addEventListener('abort', () => {
      this.#announcer.withdraw();
      // Whatever is still queued would start with no gate.
      hush();
    });
  }

  /** The line that is playing or was just given, else the surest face's. It follows each read. */
  get caption(): Caption | undefined {
    if (!this.scene) return undefined;
    const [surest] = this.scene.sightings;
    const sure =
      surest?.verdict.state === 'confident' &&
      this.#people.find(({ id }) => id === personIn(surest.verdict));
    const named = this.#announcer.captioned ?? (sure && { person: sure, sighting: surest });
    if (named)
      return captionOfName(named.person, this.#leadFor(named.person, named.sighting), !surest);
    return surest && captionOfDoubt(surest, this.#people);
  }

  /** What "Wrong person?" is about: the caption's name or "Could be", else whoever was just named. */
  get latestGuess(): Guess | undefined {
    const { caption } = this;
    const { meetings } = this.config;
    const [naming] = meetings.namingsOf(this.#people);
    const person = caption?.person ?? (naming?.wasWrong ? undefined : naming?.person);
    if (!person) return undefined;
    const face =
      caption?.state === 'maybe'
        ? meetings.faces.takenFor(person.id, now())
        : meetings.faces.namedAs(person.id, now());
    return face && { person, face };
  }

  /** The text for the screen's live region. */
  get liveText(): LiveText {
    return this.config.context().braille ? this.#braille.line : this.outputs.announcements;
  }

  /** Watches the video until `signal` aborts. A failure shows in `faceModels.status`. */
  async watch(
    video: HTMLVideoElement,
    viewNow: () => View | null,
    signal: AbortSignal,
  ): Promise<void> {
    const loseSight = (): void => this.loseSight(performance.now());
    document.addEventListener('visibilitychange', loseSight, { signal });
    signal.addEventListener('abort', loseSight);
    const { settings } = this.config;
    try {
      const reader = await faceModels.reader();
      await reader.forget();
      const resolution = new Resolution(() => lowerResolution(video));
      const watcher = {
        interval: () => this.#pace.interval(settings.batterySaver, this.#announcer.isPlaying),
        mouthInterval: () => this.#pace.mouthInterval(settings.speakInGroups),
        addMouthSamples: (samples: MouthSample[], at: number) =>
          this.#recognizer.talking.addMouthSamples(samples, at),
        see: (reading: Reading, at: number) => {
          this.backend = reader.backend;
          resolution.noteRead(performance.now() - at, reading.faces.length, settings.batterySaver);
          this.see(reading, at, viewNow());
        },
        loseSight,
      };
      await runReadLoop(framesOf(video, signal), reader, watcher, signal);
    } catch (error) {
      loseSight();
      faceModels.giveUp(error);
    }
  }

  /**
   * Takes one read. Only the faces in `preview` count, and none if it is null. In a pocket, the
   * whole frame counts. Behind a dialog nobody is named, but faces are still followed, so that no
   * name is read out over a stranger's.
   */
  see({ faces, isDark = false, ...frame }: Reading, at: number, preview: View | null): void {
    const { context, meetings, settings } = this.config;
    const whole = { ...frame, mirrored: false };
    const view: View | null = context().inPocket ? whole : preview;
    const shown = faces.filter(({ box }) => view && isShown(box, frame, view));
    const known = this.#known.map((one) =>
      meetings.isDisputed(one.id) ? { ...one, hold: 'user' as const } : one,
    );
    const observed = this.#recognizer.observe({ ...frame, faces: shown }, at, known, settings);
    if (!observed) return;

    const found = surestFirst(observed);
    const sightings = view?.isCovered ? [] : found;
    const boxes = faces.map(({ box }) => box);
    this.scene = { frame, view: view ?? whole, sightings, boxes, isDark };
    this.isTooSlowForGroups ||= this.#recognizer.talking.hasTooFewSamples(at);
    if (this.#recognizer.talking.talkerAt(at) !== undefined) this.isTooSlowForGroups = false;
    this.#pace.see(found, at, this.#recognizer.nextSteadyAt);
    if (view?.isCovered) this.#announcer.watch(found, at);
    else this.#announcer.announce(sightings, at);
    meetings.faces.see(sightings, shown, known);
    this.learner.see(sightings, shown, known);
    this.#braille.follow(found, sightings.length > 0 ? this.caption : undefined);
    this.#recheck();
  }

  loseSight(at: number): void {
    this.#recognizer.reset(at);
    if (!this.scene) return;
    this.#announcer.loseSight();
    this.learner.loseSight();
    this.#braille.clear();
    this.scene = null;
    this.#recheckSpeech();
  }

  sayAgain(): void {
    hush();
    const person = this.#announcer.repeat();
    if (!person) return;
    const lead = this.#leadFor(person, this.#announcer.captioned?.sighting);
    this.#braille.show(captionOfName(person, lead, false));
  }

  /** Speaks the "Could be" that the caption shows. */
  readDoubt(): void {
    const { caption } = this;
    if (caption?.state !== 'maybe' || !caption.person || !caption.sighting) return;
    hush();
    this.#announcer.readDoubt(caption.person, caption.sighting, caption.text);
    this.#braille.show(caption);
  }

  /**
   * Repeats the last name or, if that can't be done, speaks the "Could be". It serves the earbud's
   * button and the long press, where the user can't see which there is to hear, nor why there
   * is neither.
   */
  sayAgainOrReadDoubt(): void {
    if (!this.#announcer.canRepeat && this.caption?.state === 'maybe') this.readDoubt();
    else this.sayAgain();
    if (this.unheard)
      void this.outputs.deliver(chooseForRefusal, { text: unheardText(this.unheard), about: [] });
  }

  /**
   * Notes that the user says it wasn't this person. For the rest of this meeting they are Maybe at
   * most, and never spoken.
   */
  dispute(person: Person): Promise<void> {
    this.#announcer.dispute(person);
    this.#braille.clear();
    this.#recheck();
    return this.learner.undo(person.id);
  }

  #leadFor(person: Person, sighting: Sighting | undefined): string {
    if (!this.scene || !sighting) return '';
    const { sightings, frame, view } = this.scene;
    const others = sightings.filter(({ track }) => track !== sighting.track).map(({ box }) => box);
    return others.length > 0 ? leadFor(person, sideOf(sighting.box, others, frame, view)) : '';
  }

  /** Brings up to date whatever depends on who may be named. */
  #recheck(): void {
    this.#recheckSpeech();
    this.canRepeat = this.#announcer.canRepeat;
    if (this.#whyUnheard?.() !== this.unheard) this.unheard = undefined;
  }

  #explain(why: () => Unheard | null): void {
    this.#whyUnheard = why;
    this.unheard = why() ?? undefined;
    clearTimeout(this.#unheardTimer);
    this.#unheardTimer = setTimeout(() => (this.unheard = undefined), UNHEARD_SHOWS_MS);
  }
}
