/** The worker's side of the bridge. See open-reader.ts for the other. */
import { expose } from 'comlink';
import pLimit from 'p-limit';
import { downloadModels } from '../../../platform/offline/download';
import type { WorkerApi, WorkerReply } from '../worker-api';
import { Engine } from './engine';
import type { Pipeline } from './pipeline';
import { secondCoreApi } from './second-core-api';

let engine: Engine;
const oneAtATime = pLimit(1);

/** Jobs share the networks and the canvases, so they take turns. */
function inTurn<T>(job: () => Promise<T> | T): WorkerReply<T> {
  return oneAtATime(async () => ({ value: await job(), backend: engine.backend }));
}

/** Unlike a frame, a photo has no successor, so it gets a second try if WebGL fails. */
function onPhoto<T>(
  photo: ImageBitmap,
  job: (pipeline: Pipeline) => Promise<T[]>,
): WorkerReply<T[]> {
  return inTurn(async () => (await engine.run(job)) ?? (await engine.run(job)) ?? []).finally(() =>
    photo.close(),
  );
}

const api: WorkerApi = {
  start: (modelsUrl, wanted, onProgress) =>
    inTurn(async () => {
      engine = await Engine.start(await downloadModels(modelsUrl, onProgress), wanted);
    }),

  read: (frame) =>
    inTurn(() => engine.run((pipeline) => pipeline.read(frame))).finally(() => frame.close()),

  sampleMouths: (frame) =>
    inTurn(() => engine.run((pipeline) => pipeline.sampleMouths(frame))).finally(() =>
      frame.close(),
    ),

  readPortrait: (photo) => onPhoto(photo, (pipeline) => pipeline.readPortrait(photo)),
  readGroup: (photo) => onPhoto(photo, (pipeline) => pipeline.readGroup(photo)),

  forget: () => inTurn(() => engine.run((pipeline) => pipeline.forget())),
};

expose({ ...api, ...secondCoreApi });
