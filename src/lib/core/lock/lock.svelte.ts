import { vault } from '$lib/platform/vault/vault.svelte';
import { countWrongTries, LOCK, waitLeftMs } from './lock-record';
import { isPasscode } from './passcode';
import { provePasskey } from './passkey';

const CHECK_EVERY_MS = 5000;

export type Attempt = { result: 'opened' | 'wrong' } | { result: 'wait'; seconds: number };

/** Decides when the lock screen shows. It adds no encryption: the vault is open behind it. */
class Lock {
  /** Whisper mode and a recording set this. A lock that falls due meanwhile waits until it ends. */
  heldOpen = $state(false);
  #due = $state(true);
  #lastActive = Date.now();
  #tabs: BroadcastChannel | undefined;

  get locked(): boolean {
    return this.#due && !this.heldOpen && vault.records.entry(LOCK) !== undefined;
  }

  /**
   * Locks when idle, after time away, and when another tab says so. Call it before anything is
   * drawn.
   */
  watch(signal: AbortSignal): void {
    // The channel outlives `signal`, because a page outside the app, such as Terms, leads back in
    // with no reload.
    this.#tabs ??= new BroadcastChannel('halo-lock');
    this.#tabs.onmessage = () => this.#makeDue();
    this.#check();

    for (const type of ['pointerdown', 'keydown', 'input', 'click', 'scroll']) {
      document.addEventListener(type, () => this.#noteActivity(), { signal, capture: true });
    }
    document.addEventListener('visibilitychange', () => this.#check(), { signal });
    const timer = setInterval(
      () => (this.heldOpen && !document.hidden ? this.#stayAwake() : this.#check()),
      CHECK_EVERY_MS,
    );
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  lockEverywhere(): void {
    this.#makeDue();
    this.#tabs?.postMessage('lock');
  }

  /**
   * Unlocks Halo. Call it only for somebody who has just proved who they are, or is setting the
   * passcode.
   */
  open(): void {
    this.#stayAwake();
    this.#due = false;
  }

  async tryPasscode(typed: string): Promise<Attempt> {
    const record = vault.records.get(LOCK);
    if (!record) return { result: 'opened' };
    const waitMs = waitLeftMs(record, Date.now());
    if (waitMs > 0) return { result: 'wait', seconds: Math.ceil(waitMs / 1000) };
    if (await isPasscode(typed, record.passcode)) return this.#admit();
    await countWrongTries(record.wrongTries + 1);
    return { result: 'wrong' };
  }

  async tryPasskey(): Promise<Attempt> {
    const passkey = vault.records.get(LOCK)?.passkey;
    const proved = passkey && (await provePasskey(passkey).catch(() => false));
    return proved ? this.#admit() : { result: 'wrong' };
  }

  #admit(): Attempt {
    this.open();
    // A failure to store must not keep the owner out.
    if (vault.records.get(LOCK)?.wrongTries) countWrongTries(0).catch(console.error);
    return { result: 'opened' };
  }

  #noteActivity(): void {
    // The first touch after a long sleep can come before the timer does.
    if (!this.heldOpen) this.#check();
    this.#stayAwake();
  }

  #stayAwake(): void {
    this.#lastActive = Date.now();
  }

  #check(): void {
    const minutes = vault.records.get(LOCK)?.afterMinutes ?? Infinity;
    if (Math.abs(Date.now() - this.#lastActive) >= minutes * 60_000) this.#makeDue();
  }

  #makeDue(): void {
    this.#due = true;
  }
}

export const lock = new Lock();
