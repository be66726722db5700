import { dev } from '$app/environment';
import { base } from '$app/paths';
import type { WorkerMessage } from './release';

/** The service worker, as the page sees it. */
class Offline {
  /** The app's own files are all on the phone. */
  ready = $state(false);
  /** The browser allows no service worker here, as under an untrusted certificate. */
  refused = $state(false);
  /** A newer release that waits for the user's tap. */
  update = $state.raw<ServiceWorker | null>(null);
  /** The user has tapped Reload. The update may still wait for the old worker's last request. */
  isReloading = $state(false);

  /**
   * Registers the service worker, and checks for an update. Call it only after the user's "I
   * understand". A wipe aborts `signal`.
   */
  async start(signal: AbortSignal): Promise<void> {
    this.refused = !('serviceWorker' in navigator);
    if (dev || this.refused) return;
    const workers = navigator.serviceWorker;
    // With no connection this fails, and the worker that is there goes on.
    await workers.register(`${base}/service-worker.js`).catch((error: Error) => {
      this.refused = error.name === 'SecurityError';
    });
    const registration = await workers.getRegistration(`${base}/`);
    // Under a base path, the nearest worker may be another app's.
    if (!registration?.scope.endsWith(`${base}/`)) return;
    void workers.ready.then(({ active }) => {
      if (!signal.aborted) this.#confirmKept(active);
    });

    const noteUpdate = (): void => {
      this.update = registration.active && registration.waiting;
      registration.installing?.addEventListener('statechange', noteUpdate, { once: true });
    };
    registration.addEventListener('updatefound', noteUpdate);
    noteUpdate();
    await registration.update().catch(() => undefined);
  }

  reload(): void {
    this.isReloading = true;
    // Another tab may have let the update in already.
    if (this.update?.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.update.postMessage('reload' satisfies WorkerMessage);
  }

  /**
   * Asks the worker to fill its cache, and sets `ready` when it answers. An active worker is no
   * proof: after a wipe, Chrome revives the old one if a tab still uses it, and installs nothing.
   */
  #confirmKept(worker: ServiceWorker | null): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (this.ready = true);
    worker?.postMessage('keep' satisfies WorkerMessage, [port2]);
  }
}

export const offline = new Offline();
