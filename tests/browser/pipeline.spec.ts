import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { faultOf } from '../../src/lib/engines/face/faults';
import { similarity } from '../../src/lib/engines/face/fingerprint';
import { TILE_COUNT } from '../../src/lib/engines/face/worker/tiles';
import { matchFace } from '../../src/lib/engines/recognition/match';
import { inPage } from '../support/journeys';
import { test } from '../support/pipeline-page';

const figure = (who, changes = {}) => ({ who, x: 640, y: 380, size: 720, ...changes });
const alone = (who, changes = {}) => ({ figures: [figure(who, changes)] });
const ASHA = alone('asha');
const NOBODY = { figures: [] };
const PAIR = { figures: [figure('asha', { x: 320 }), figure('raj', { x: 960, size: 560 })] };

const likeness = (a, b) => similarity(a.fingerprint, b.fingerprint);
const asCandidate = (id, { fingerprint }) => ({ id, template: fingerprint, strictness: 'relaxed' });

test('follows faces, tells them apart, and drops frames with nothing in them', async ({
  pipeline,
  page,
}) => {
  expect(await pipeline.open(), 'software WebGL is passed over').toBe('wasm');
  const [asha] = await pipeline.read(ASHA);
  expect(faultOf(asha.quality)).toBeNull();
  expect(Math.abs(asha.box.x + asha.box.width / 2 - 640)).toBeLessThan(15);

  const [moved] = await pipeline.read(alone('asha', { x: 680, pose: { tilt: 12 } }));
  expect(moved.track).toBe(asha.track);
  expect(likeness(moved, asha)).toBeGreaterThan(0.85);

  const [swapped] = await pipeline.read(alone('unknown', { x: 680 }));
  expect(matchFace(swapped, [asCandidate('asha', asha)])).toEqual({ strength: 'none' });
  expect(await pipeline.read(NOBODY)).toEqual([]);

  const pair = await pipeline.read(PAIR);
  expect(pair.map((face) => likeness(face, asha) > 0.85)).toEqual([true, false]);

  const ofNoPixels = await page.evaluate(async () => {
    const frame = await createImageBitmap(new ImageData(1, 1));
    frame.close();
    return [await reader.read(frame), await reader.readPortrait(frame)];
  });
  expect(ofNoPixels).toEqual([null, []]);
  const afresh = await pipeline.read(PAIR);
  expect(afresh).toHaveLength(2);
  expect(afresh[0].track).toBeGreaterThan(Math.max(...pair.map(({ track }) => track)));
  expect(await pipeline.read({ ...NOBODY, width: 1, height: 1 })).toEqual([]);
});

test('reads a photo that lies upside down or on its side as the upright one', async ({
  pipeline,
  page,
}) => {
  await pipeline.open();
  const [upright, ...turned] = await page.evaluate(async (scene) => {
    const picture = await harness.paint(scene);
    const faces = [];
    for (const quarters of [0, 1, 2, 3]) {
      const context = new OffscreenCanvas(720, 720).getContext('2d', { willReadFrequently: true });
      context.translate(360, 360);
      context.rotate((quarters * Math.PI) / 2);
      context.drawImage(picture, -640, -360);
      const [face] = await reader.readPortrait(context.canvas.transferToImageBitmap());
      faces.push({ fingerprint: face?.fingerprint ?? [] });
    }
    return faces;
  }, ASHA);
  for (const face of turned) expect(likeness(face, upright)).toBeGreaterThan(0.99);
});

test('finds a far face in any corner within a round of tiles', async ({ pipeline }) => {
  await pipeline.open();
  const [near] = await pipeline.read(ASHA);
  for (const corner of [
    { x: 1150, y: 620 },
    { x: 130, y: 110 },
  ]) {
    const far = alone('asha', { ...corner, size: 180 });
    const faces = [];
    for (let read = 0; read < TILE_COUNT; read++) faces.push(...(await pipeline.read(far)));
    expect(faces[0].quality.width).toBeLessThan(60);
    expect(likeness(faces[0], near)).toBeGreaterThan(0.7);
  }
});

test('finds a far face on the very read that it enters a room at rest', async ({ pipeline }) => {
  await pipeline.open();
  for (const corner of [
    { x: 1150, y: 620 },
    { x: 130, y: 620 },
    { x: 1150, y: 110 },
    { x: 130, y: 110 },
  ]) {
    for (let read = 0; read < 2 * TILE_COUNT; read++) await pipeline.read(NOBODY);
    expect(await pipeline.read(alone('asha', { ...corner, size: 180 }))).toHaveLength(1);
  }
});

test('finds a face that overflows the frame within two reads', async ({ pipeline }) => {
  await pipeline.open();
  for (const who of ['asha', 'raj', 'mei']) {
    for (let read = 0; read < 2 * TILE_COUNT; read++) await pipeline.read(NOBODY);
    // Too near for the full-range detector.
    const closeUp = { width: 360, height: 640, ...alone(who, { x: 180, y: 496, size: 2200 }) };
    await pipeline.read(closeUp);
    expect(await pipeline.read(closeUp)).toHaveLength(1);
  }
});

test('examines any photo on its own', async ({ pipeline, page }) => {
  await pipeline.open();
  const [first] = await pipeline.readPortrait(ASHA);
  await pipeline.readPortrait(alone('raj', { x: 670 }));
  const [raj] = await pipeline.read(alone('raj'));
  expect(await pipeline.readPortrait(ASHA)).toEqual([first]);
  expect((await pipeline.read(alone('raj')))[0].track).toBe(raj.track);
  expect(await pipeline.readPortrait(NOBODY)).toEqual([]);

  const closeUp = { width: 480, height: 640, ...alone('asha', { x: 240, y: 500, size: 1600 }) };
  const huge = { width: 8000, height: 6000, ...alone('asha', { x: 4000, y: 3200, size: 5600 }) };
  for (const scene of [closeUp, huge]) {
    const faces = await pipeline.readPortrait(scene);
    expect(faces.map((face) => likeness(face, first) > 0.8)).toEqual([true]);
  }

  const [fromCrop] = await page.evaluate(async (scene) => {
    const [{ crop }] = await reader.readPortrait(
      await createImageBitmap(await harness.paint(scene)),
    );
    return reader.readPortrait(await createImageBitmap(crop));
  }, ASHA);
  expect(likeness(fromCrop, first)).toBeGreaterThan(0.95);

  const faultIn = async (scene) => faultOf((await pipeline.readPortrait(scene))[0].quality);
  expect(await faultIn({ ...ASHA, filter: 'brightness(0.15)' })).toBe('dark');
  const { x, y, width, height } = first.box;
  const mask = { x, y: y + 0.6 * height, width, height: 0.4 * height };
  expect(await faultIn({ ...ASHA, cover: mask })).toBe('covered');
  expect(await faultIn({ ...ASHA, filter: 'blur(9px)' })).toBe('blurred');
  expect(
    await faultIn({ width: 320, height: 240, ...alone('asha', { x: 160, y: 120, size: 140 }) }),
  ).toBe('far');
});

test('finds thirty faces in a group photo, small ones too', async ({ pipeline }) => {
  const who = ['asha', 'raj', 'mei', 'unknown'];
  const figures = Array.from({ length: 30 }, (_, at) =>
    figure(who[at % 4], {
      x: 160 + (at % 10) * 290,
      y: 250 + Math.floor(at / 10) * 420,
      size: at < 10 ? 170 : 330,
    }),
  );
  await pipeline.open();
  const count = await pipeline.page.evaluate(
    async (scene) =>
      (await reader.readGroup(await createImageBitmap(await harness.paint(scene)))).length,
    { width: 3000, height: 1500, figures },
  );
  expect(count).toBe(30);
});

test("reads a face as before if Halo's own kernels don't load", async ({ pipeline, context }) => {
  await pipeline.open();
  const [usual] = await pipeline.read(ASHA);
  await context.route(/kernels/, async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).fill(0) }),
  );
  await pipeline.open();
  expect(likeness((await pipeline.read(ASHA))[0], usual)).toBeGreaterThan(0.999);
});

test('gives no name to turned or blurred views of a face that was never added', async ({
  pipeline,
}) => {
  await pipeline.open();
  const people = [];
  for (const who of ['asha', 'raj', 'mei']) {
    people.push(asCandidate(who, (await pipeline.readPortrait(alone(who)))[0]));
  }
  for (const turn of [-1, 1]) {
    for (const filter of ['none', 'blur(7px)']) {
      const [face] = await pipeline.readPortrait({
        ...alone('unknown', { pose: { turn } }),
        filter,
      });
      for (const added of [people, ...people.map((person) => [person])]) {
        expect(matchFace(face, added).strength).not.toBe('strong');
      }
    }
  }
});

test('drops NaN landmarks, NaN or zero fingerprints and blank crops, then carries on', async ({
  pipeline,
}) => {
  await pipeline.patchWorker(() => {
    // The mesh and the fingerprint each end in a pointwise convolution with one pixel of output.
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (binary, imports) => {
      const loaded = await instantiate(binary, imports);
      if (!imports.tfjs) return loaded;
      const { exports } = loaded.instance;
      function pointwise(...args) {
        exports.pointwise(...args);
        const [output, pixels, , outBytes] = args.slice(3);
        if (pixels === 1 && outBytes === 4 * self.fault?.outputLength)
          new Float32Array(imports.tfjs.memory.buffer, output, fault.outputLength).fill(
            fault.value,
          );
      }
      return { instance: { exports: { ...exports, pointwise } } };
    };
    const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...args) {
      const pixels = getImageData.apply(this, args);
      if (pixels.width === self.fault?.cropWidth) pixels.data.fill(128);
      return pixels;
    };
  });
  await pipeline.open();
  const setFault = (fault) => pipeline.worker.evaluate((fault) => (self.fault = fault), fault);

  for (const fault of [
    // The 468 landmarks' three numbers each, in whole blocks of eight.
    { outputLength: 1408, value: NaN },
    { outputLength: 192, value: NaN },
    { outputLength: 192, value: 0 },
    { cropWidth: 112 },
  ]) {
    await setFault(fault);
    expect(await pipeline.read(ASHA)).toEqual([]);
    expect(await pipeline.readPortrait(ASHA)).toEqual([]);
    await setFault(null);
    expect(await pipeline.read(ASHA)).toHaveLength(1);
  }
});

// Tiny frames go through the same code, and cost the detector less.
const tiny = (...figures) => ({ width: 128, height: 64, figures });
const LEFT = figure('asha', { x: 32, y: 42, size: 120 });
const RIGHT = figure('raj', { x: 96, y: 42, size: 120 });
const HALF_COVERED = { ...tiny(LEFT), cover: { x: 0, y: 34, width: 64, height: 30 } };
const WITH_FACES = [tiny(LEFT), tiny(LEFT), HALF_COVERED, tiny(LEFT, RIGHT), tiny(LEFT, RIGHT)];

/** Reads the scenes in turn, and gives how many faces were found in each frame. */
async function expectNothingLeftBehind(pipeline, scenes, count) {
  await pipeline.patchWorker(() => {
    self.bitmaps = [];
    addEventListener('message', ({ data }) => {
      const values = data.argumentList?.map(({ value }) => value) ?? [];
      bitmaps.push(...values.filter((value) => value instanceof ImageBitmap));
    });
  });
  await pipeline.open();
  const inUse = () =>
    pipeline.worker.evaluate(() => ({
      tensors: _tfengine.state.numTensors,
      buffers: _tfengine.backend.numDataIds(),
      openBitmaps: bitmaps.filter(({ width }) => width > 0).length,
    }));
  const baseline = await inUse();

  const faceCounts = await pipeline.page.evaluate(
    async ([scenes, count]) => {
      const frames = await Promise.all(scenes.map(harness.paint));
      const counts = [];
      for (let index = 0; index < count; index++) {
        const reading = await reader.read(await createImageBitmap(frames[index % frames.length]));
        counts.push(reading.faces.length);
      }
      return counts;
    },
    [scenes, count],
  );
  expect(await pipeline.worker.evaluate(() => bitmaps.length)).toBe(count);
  expect(await inUse()).toEqual(baseline);
  return faceCounts;
}

test('leaves no tensor or bitmap behind after 200 frames with faces', async ({ pipeline }) => {
  const faceCounts = await expectNothingLeftBehind(pipeline, WITH_FACES, 200);
  expect(faceCounts.filter(Boolean).length).toBeGreaterThanOrEqual(160);
  expect(faceCounts).toContain(2);
});

test('leaves none after 2,000 mixed frames', { tag: '@full' }, async ({ pipeline }) => {
  test.setTimeout(600_000);
  const scenes = [...WITH_FACES, ...Array(5).fill(tiny())];
  const faceCounts = await expectNothingLeftBehind(pipeline, scenes, 2000);
  expect(new Set(faceCounts)).toEqual(new Set([0, 1, 2]));
  expect(faceCounts.filter(Boolean).length).toBeGreaterThanOrEqual(800);
});

test.describe('WebGL', () => {
  test('reads a face as WASM does', { tag: '@full' }, async ({ pipeline }) => {
    await pipeline.open('wasm');
    const [onWasm] = await pipeline.readPortrait(tiny(LEFT));
    expect(await pipeline.open('webgl')).toBe('webgl');
    const [onWebgl] = await pipeline.readPortrait(tiny(LEFT));
    expect(likeness(onWebgl, onWasm)).toBeGreaterThan(0.99);
  });

  test('is passed over on a GPU that loses to WASM', { tag: '@full' }, async ({ pipeline }) => {
    // Software WebGL under a GPU's name is a slow GPU.
    await pipeline.patchWorker(`() => { ${readFileSync(inPage('pose-as-gpu').path)} }`);
    expect(await pipeline.open()).toBe('wasm');
    expect(await pipeline.worker.evaluate(() => 'webgl' in _tfengine.registry)).toBe(true);
    expect(await pipeline.read(ASHA)).toHaveLength(1);
  });

  const FAULTS = {
    'is missing': () => {
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      };
    },
    'has only half floats': () => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name);
      };
    },
    'gives wrong numbers': () => {
      const { readPixels } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.readPixels = function (...args) {
        readPixels.apply(this, args);
        args.at(-1).reverse?.();
      };
    },
  };
  for (const [fault, patch] of Object.entries(FAULTS)) {
    test(
      `gives way at start-up if it ${fault}, even when asked for`,
      { tag: '@full' },
      async ({ pipeline }) => {
        await pipeline.patchWorker(patch);
        expect(await pipeline.open('webgl')).toBe('wasm');
        expect(await pipeline.read(ASHA)).toHaveLength(1);
      },
    );
  }
});

test.describe('the bridge', () => {
  test('reports progress by bytes, and says why models would not load', async ({
    pipeline,
    page,
    context,
  }) => {
    const shares = await page.evaluate(async () => {
      const shares = [];
      await harness.openFaceReader({
        modelsUrl: '/models/',
        onProgress: (share) => shares.push(share),
      });
      return shares;
    });
    expect(shares.length).toBeGreaterThan(8);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    await context.route('**/mesh.*.bin', (route) => route.fulfill({ status: 404 }));
    await expect(pipeline.open()).rejects.toThrow(/couldn't be loaded.*mesh.*status 404/);
    await context.route('**/mesh.*.bin', (route) => route.fulfill({ body: 'cut' }));
    await expect(pipeline.open()).rejects.toThrow(/mesh.* has 3 bytes instead of/);
    await context.route('**/worker-*.js', (route) => route.abort());
    await expect(pipeline.open()).rejects.toThrow(/didn't load/);
  });

  test('rejects calls when the worker dies without a word', async ({ pipeline, page }) => {
    await page.clock.install();
    await pipeline.open();
    const closed = pipeline.worker.waitForEvent('close');
    await pipeline.worker.evaluate(() => void setTimeout(() => self.close()));
    await closed;

    await page.evaluate(() => void (window.outcome = reader.forget().catch(String)));
    await page.clock.runFor(90_000);
    expect(await page.evaluate(() => outcome)).toContain('stopped answering');
    await expect(pipeline.read(NOBODY)).rejects.toThrow('stopped answering');
  });
});
