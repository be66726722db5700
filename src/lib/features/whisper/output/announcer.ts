import type { Person, PersonId } from '$lib/core/people/person';
import { personIn, type Sighting } from '$lib/engines/recognition/verdict';
import type { Meetings, Announcement } from '../meetings.svelte';
import { NamedFace } from '../named-face';
import type { Choose, Deliver, Wording } from './outputs.svelte';
import {
  chooseForAskedDoubt,
  chooseForDoubt,
  chooseForName,
  chooseStandIn,
  isSilent,
  keepsCaption,
  whyUnspoken,
  type OutputContext,
  type Unspoken,
} from './policy';

/** How long a Maybe must last before it is signalled. Everybody is Maybe for their first second. */
const DOUBT_SETTLES_MS = 2000;

const readingMs = ({ line }: Person): number => Math.max(3000, 70 * line.text.length);

/** Why the user didn't hear a name that they asked for, or that was due. */
export type Unheard = Unspoken | 'another-face' | 'disputed' | 'no-voice';

export interface AnnouncerConfig {
  meetings: Meetings;
  people: () => readonly Person[];
  context: () => OutputContext;
  repeatSeconds: () => number;
  deliver: Deliver;
  /** Where in a group this face is, in the language of the person's line. */
  leadFor: (person: Person, sighting: Sighting | undefined) => string;
  onnamed: (person: Person) => void;
  onunheard: (why: Unheard) => void;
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
  #sightings: readonly Sighting[] = [];
  #at = 0;
  /** Whoever was named last. */
  #named: NamedFace | undefined;
  #wasConfident: PersonId | undefined;
  #captionUntil = 0;
  #isHeldBack = false;
  #delivery: Delivery | undefined;

  constructor(private readonly config: AnnouncerConfig) {
    const [latest] = config.meetings.namingsOf(config.people());
    this.#named = latest && new NamedFace(latest.person.id);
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

  announce(sightings: readonly Sighting[], at: number): void {
    this.#sightings = sightings;
    this.#at = at;
    for (const face of new Set([this.#named, this.#delivery?.face])) face?.follow(sightings);
    if (this.#named?.isReplaced) this.#captionUntil = 0;
    if (this.#delivery?.face.isReplaced) this.withdraw();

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
   * Stops the output and drops the sightings. While nothing is seen, nothing that was seen can be
   * trusted.
   */
  loseSight(): void {
    this.withdraw();
    this.#sightings = [];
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

  /** Whether any sound, from any screen, may name this person at this moment. */
  mayName(person: Person): boolean {
    if (whyUnspoken(person, this.config.context()) || this.config.meetings.isDisputed(person.id))
      return false;
    const isShown = this.#sightings.some(
      ({ verdict, replaced }) => personIn(verdict) === person.id && !replaced,
    );
    return isShown || (this.#named?.person === person.id && !this.#named.isReplaced);
  }

  get canRepeat(): boolean {
    return (
      !!this.#named &&
      !this.#named.isReplaced &&
      !this.config.meetings.isDisputed(this.#named.person)
    );
  }

  /** Gives the last name once more, for "Say that again". */
  repeat(): void {
    const face = this.#named;
    const person = this.#personOf(face);
    if (!face || !person) return;
    if (!this.canRepeat)
      return this.config.onunheard(face.isReplaced ? 'another-face' : 'disputed');
    this.#explainIfUnspoken(person);
    this.withdraw();
    this.#captionUntil = this.#captionEndFor(person);
    this.#giveName(person, face);
  }

  /** Speaks a Maybe's caption, on request. */
  readDoubt(person: Person, sighting: Sighting, text: string): void {
    if (this.config.meetings.isDisputed(person.id)) return this.config.onunheard('disputed');
    this.#explainIfUnspoken(person);
    this.withdraw();
    const wording = { text, lead: this.config.leadFor(person, sighting) };
    void this.#tell(
      new NamedFace(person.id, sighting),
      (now) => chooseForAskedDoubt(person, now),
      'could-be',
      wording,
    );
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

  #explainIfUnspoken(person: Person): void {
    const why = whyUnspoken(person, this.config.context());
    if (why) this.config.onunheard(why);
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
    this.#named = face;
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
   * has left the view by then.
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
    const wording = { text: person.line.text, lead: this.config.leadFor(person, face.sighting) };
    // The person's settings are read afresh, since the sound may have to wait.
    const choose: Choose = (now) =>
      chooseForName(this.#find(person.id) ?? { ...person, neverWhisper: true }, now);
    void this.#tell(face, choose, this.#announcementFor(person), wording).then((hadNoVoice) => {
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
    wording?: Wording,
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
    const outcome = await deliver(choose, wording, delivery.sound.signal);
    if (this.#delivery !== delivery) return false;

    this.#delivery = undefined;
    if (outcome !== 'spoken' && outcome !== 'failed') delivery.undo();
    const hadNoVoice = outcome === 'failed' && !!output.speak;
    if (hadNoVoice) onunheard('no-voice');
    return hadNoVoice;
  }
}
