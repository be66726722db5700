import type { Person, PersonId } from '$lib/core/people/person';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';
import type { Utterance } from '$lib/platform/device/sound/speech';
import type { Meetings, Announcement } from '../meetings.svelte';
import { NamedFace } from '../named-face';
import type { Choose, Deliver } from './outputs.svelte';
import {
  chooseForAskedDoubt,
  chooseForDoubt,
  chooseForName,
  chooseStandIn,
  isSilent,
  keepsCaption,
  whyUnspoken,
  type OutputContext,
} from './policy';
import type { Unheard } from './unheard';

/** How long a Maybe must last before it is signalled. Everybody is Maybe for their first second. */
const DOUBT_SETTLES_MS = 2000;

/** How long a face counts as in view after it was last seen, since it may only have looked away. */
const LOOKS_AWAY_MS = 5000;

const readingMs = ({ line }: Person): number => Math.max(3000, 70 * line.text.length);

export interface AnnouncerConfig {
  meetings: Meetings;
  people: () => readonly Person[];
  context: () => OutputContext;
  repeatSeconds: () => number;
  deliver: Deliver;
  /** Where in a group this face is, in the language of the person's line. */
  leadFor: (person: Person, sighting: Sighting | undefined) => string;
  onnamed: (person: Person) => void;
  /** Called when a name goes unheard. `why` gives the reason, for as long as there is one. */
  onunheard: (why: () => Unheard | null) => void;
}

/** An output that is waiting or playing. There is one at a time. */
interface Delivery {
  face: NamedFace;
  sound: AbortController;
  /** Makes the line due again, if it was the meeting's own and didn't arrive whole. */
  undo: () => void;
}

/**
 * Tells the user of each person once a meeting, and again on request, but never over another face.
 */
export class Announcer {
  /** When the latest read was taken. */
  #at = 0;
  /** The latest read that found any face: when it was taken, and whom its faces could be. */
  #lastFaces: { at: number; people: (PersonId | undefined)[] } = { at: -Infinity, people: [] };
  #wasConfident: PersonId | undefined;
  #captionUntil = 0;
  #isHeldBack = false;
  #delivery: Delivery | undefined;

  constructor(private readonly config: AnnouncerConfig) {
    this.#named?.follow([]);
  }

  get isPlaying(): boolean {
    return !!this.#delivery;
  }

  /**
   * The person whose caption stays up, while their line plays and until it could have been read.
   */
  get captioned(): { person: Person; sighting?: Sighting } | undefined {
    const person = this.#personOf(this.#named);
    const isUp = this.#delivery?.face === this.#named || this.#at < this.#captionUntil;
    return person && isUp ? { person, sighting: this.#named?.sighting } : undefined;
  }

  /** Takes a read whose faces the user can't see, as behind a dialog. It names nobody. */
  watch(sightings: readonly Sighting[], at: number): void {
    this.#follow(sightings, at);
    this.#wasConfident = undefined;
    for (const { verdict } of sightings) {
      const id = personIn(verdict);
      if (id) this.config.meetings.see(id, at, this.#meetingEndsMs);
    }
  }

  /** Takes a read, and tells the user whatever is due. */
  announce(sightings: readonly Sighting[], at: number): void {
    this.#follow(sightings, at);
    const confident = sightings.find(({ verdict }) => verdict.state === 'confident');
    if (!confident) this.#wasConfident = undefined;
    for (const sighting of sightings) {
      const person = this.#find(personIn(sighting.verdict));
      if (!person) continue;
      const inViewMs = this.config.meetings.see(person.id, at, this.#meetingEndsMs);
      // Whoever is next waits, so that the caption is always that of the line being heard.
      if (this.#delivery) continue;
      if (sighting === confident) this.#name(person, sighting);
      else if (inViewMs >= DOUBT_SETTLES_MS) this.#signalDoubt(person, sighting);
    }
    this.#releaseHeldBack();
  }

  /**
   * Stops the output, and drops a line that is waiting. While nothing is seen, nothing that was
   * seen can be trusted.
   */
  loseSight(): void {
    this.withdraw();
    this.#isHeldBack = false;
    this.#named?.follow([]);
    this.#captionUntil = 0;
  }

  withdraw(): void {
    const delivery = this.#delivery;
    this.#delivery = undefined;
    delivery?.sound.abort();
    delivery?.undo();
  }

  dispute({ id }: Person): void {
    this.withdraw();
    this.config.meetings.dispute(id);
    this.#captionUntil = 0;
  }

  /** Why no sound, from any screen, may be about this person at this moment. Null if one may. */
  whyWithheld(id: PersonId): Unheard | null {
    // Somebody who has been removed meanwhile is never spoken of.
    const person = this.#find(id);
    if (!person) return 'never-whisper';
    if (this.config.meetings.isDisputed(id)) return 'disputed';
    const { at, people } = this.#lastFaces;
    const isOverAnother = this.#at - at < LOOKS_AWAY_MS && !people.includes(id);
    return whyUnspoken(person, this.config.context()) ?? (isOverAnother ? 'another-face' : null);
  }

  get canRepeat(): boolean {
    return !!this.#personOf(this.#named) && !this.#whyNoRepeat();
  }

  /** Gives the last name once more, for "Say that again". Returns whose it is, if it may. */
  repeat(): Person | undefined {
    const face = this.#named;
    const person = this.#personOf(face);
    if (!face || !person) return undefined;
    if (!this.canRepeat) {
      this.config.onunheard(() => this.#whyNoRepeat());
      return undefined;
    }
    this.#explainIfUnspoken(person);
    this.withdraw();
    this.#captionUntil = this.#captionEndFor(person);
    this.#giveName(person, face);
    return person;
  }

  /** Speaks a Maybe's caption, on request. */
  readDoubt(person: Person, sighting: Sighting, text: string): void {
    this.#explainIfUnspoken(person);
    if (this.config.meetings.isDisputed(person.id)) return;
    this.withdraw();
    void this.#tell(
      new NamedFace(person.id, sighting),
      (now) => chooseForAskedDoubt(person, now),
      'could-be',
      { text, about: [person.id], lead: this.config.leadFor(person, sighting) },
    );
  }

  get #named(): NamedFace | undefined {
    return this.config.meetings.lastNamed;
  }

  #follow(sightings: readonly Sighting[], at: number): void {
    this.#at = at;
    const faces = [this.#named, this.#delivery?.face];
    for (const face of new Set(faces)) face?.follow(sightings);
    if (this.#named?.isReplaced) this.#captionUntil = 0;
    if (this.#delivery?.face.isReplaced) this.withdraw();
    if (sightings.length === 0) return;

    // A face that is being followed stays its person's through a blur that matches nobody.
    const followed = faces.filter((face) => face?.sighting).map((face) => face?.person);
    const matched = sightings.map(({ verdict }) => personIn(verdict));
    this.#lastFaces = { at, people: [...followed, ...matched] };
  }

  #whyNoRepeat(): Unheard | null {
    const face = this.#named;
    if (!face) return null;
    if (this.config.meetings.isDisputed(face.person)) return 'disputed';
    if (!face.isReplaced) return null;
    return this.#lastFaces.at === this.#at ? 'another-face' : 'another-face-since';
  }

  get #meetingEndsMs(): number {
    return this.config.repeatSeconds() * 1000;
  }

  #captionEndFor(person: Person): number {
    return keepsCaption(this.config.context()) ? Infinity : this.#at + readingMs(person);
  }

  #find(id: PersonId | undefined): Person | undefined {
    return this.config.people().find((person) => person.id === id);
  }

  #personOf(face: NamedFace | undefined): Person | undefined {
    return this.#find(face?.person);
  }

  /** Says why a name that was asked for isn't spoken. In Braille mode it arrives all the same. */
  #explainIfUnspoken({ id }: Person): void {
    if (!this.config.context().braille) this.config.onunheard(() => this.whyWithheld(id));
  }

  /**
   * What naming this person would give the user now: the line (or its chime), or only a buzz code.
   */
  #announcementFor(person: Person): Announcement {
    const { announce, chime } = chooseForName(person, this.config.context());
    return announce || chime ? 'line' : 'code';
  }

  #name(person: Person, sighting: Sighting): void {
    const face = new NamedFace(person.id, sighting);
    this.config.meetings.lastNamed = face;
    if (this.#wasConfident !== person.id) {
      this.#captionUntil = this.#captionEndFor(person);
      this.config.meetings.noteNaming(person.id);
      this.config.onnamed(person);
    }
    this.#wasConfident = person.id;
    this.#isHeldBack = whyUnspoken(person, this.config.context()) === 'no-earbud';
    this.#giveNameIfDue(person, face);
  }

  /**
   * Gives a line that waited for the earbud check. It comes with the user's Yes, even if the person
   * has left the view by then, but never once another face has come.
   */
  #releaseHeldBack(): void {
    const face = this.#named;
    const person = this.#personOf(face);
    if (!this.#isHeldBack || !face || !person || !this.config.context().earbudChecked) return;
    if (this.#delivery || !this.canRepeat) return;
    this.#isHeldBack = false;
    if (this.config.meetings.awayMs(person.id, this.#at) < this.#meetingEndsMs)
      this.#giveNameIfDue(person, face);
  }

  #giveNameIfDue(person: Person, face: NamedFace): void {
    if (!this.config.meetings.hasHad(person.id, this.#announcementFor(person)))
      this.#giveName(person, face);
  }

  #giveName(person: Person, face: NamedFace): void {
    const lead = this.config.leadFor(person, face.sighting);
    const line = { text: person.line.text, about: [person.id], lead };
    // The person's settings are read afresh, since the sound may have to wait.
    const choose: Choose = (now) =>
      chooseForName(this.#find(person.id) ?? { ...person, neverWhisper: true }, now);
    void this.#tell(face, choose, this.#announcementFor(person), line).then((hadNoVoice) => {
      if (hadNoVoice) void this.config.deliver((now) => chooseStandIn(person, now));
    });
  }

  #signalDoubt(person: Person, sighting: Sighting): void {
    if (this.config.meetings.hasHad(person.id, 'could-be')) return;
    void this.#tell(
      new NamedFace(person.id, sighting),
      (now) => chooseForDoubt(person, now),
      'could-be',
    );
  }

  /**
   * Delivers one output, and notes it in the meeting. It resolves to true if the output should have
   * been spoken, and the phone had no voice for it.
   */
  async #tell(
    face: NamedFace,
    choose: Choose,
    announcement: Announcement,
    utterance?: Utterance,
  ): Promise<boolean> {
    const { meetings, context, deliver, onunheard } = this.config;
    const output = choose(context());
    if (isSilent(output)) return false;

    const before = meetings.toldOf(face.person);
    if (!meetings.hasHad(face.person, announcement)) meetings.setTold(face.person, announcement);
    const delivery = {
      face,
      sound: new AbortController(),
      undo: () => meetings.setTold(face.person, before),
    };
    this.#delivery = delivery;
    const outcome = await deliver(choose, utterance, delivery.sound.signal);
    if (this.#delivery !== delivery) return false;

    this.#delivery = undefined;
    if (outcome !== 'spoken' && outcome !== 'failed') delivery.undo();
    const hadNoVoice = outcome === 'failed' && !!output.speak;
    if (hadNoVoice) onunheard(() => 'no-voice');
    return hadNoVoice;
  }
}
