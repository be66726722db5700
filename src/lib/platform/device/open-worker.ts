import { wrap, type Remote } from 'comlink';

/**
 * A worker that the system kills sends no event, so long silence counts as death. It is counted in
 * ticks, which stop while the phone sleeps, and is far longer than any working device needs.
 */
const TICK_MS = 1000;
const MAX_SILENT_TICKS = 60;

export interface WorkerBridge<Api> {
  /**
   * Rejects once the worker has failed, gone silent or been closed. Only a new worker helps then.
   */
  call: <T>(use: (api: Remote<Api>) => Promise<T>) => Promise<T>;
  /** For a sign of life in the middle of a long call, such as a download's progress. */
  keepAlive: () => void;
  close: () => void;
}

/** The page's side of a worker that exposes `Api` through Comlink. `name` is for error messages. */
export function openWorker<Api>(
  name: string,
  starting: Worker | Promise<Worker>,
): WorkerBridge<Api> {
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  let silentTicks = 0;

  const started = Promise.resolve(starting).then((worker) => {
    worker.onerror = ({ message }) => stop(`failed: ${message ?? "it didn't load"}`);
    return { worker, api: wrap<Api>(worker) };
  });
  started.catch((error: unknown) => stop(`didn't start: ${String(error)}`));

  const watchdog = setInterval(() => {
    silentTicks = waiting.size > 0 ? silentTicks + 1 : 0;
    if (silentTicks > MAX_SILENT_TICKS) stop('stopped answering');
  }, TICK_MS);

  function stop(why: string): void {
    death ??= new Error(`The ${name} worker ${why}`);
    clearInterval(watchdog);
    started.then(
      ({ worker }) => worker.terminate(),
      () => undefined,
    );
    for (const reject of waiting) reject(death);
    waiting.clear();
  }

  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        if (death) throw death;
        waiting.add(reject);
        void started
          .then(({ api }) => use(api))
          .then(resolve, reject)
          .finally(() => {
            silentTicks = 0;
            waiting.delete(reject);
          });
      }),
    keepAlive: () => (silentTicks = 0),
    close: () => stop('was closed'),
  };
}
