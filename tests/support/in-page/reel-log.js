// Notes which scene of a benchmark's reel each read saw, and what the screen then showed.
(() => {
  const GREY_PER_SCENE = 8;
  const log = (window.reelLog = { reads: [], mouthSamples: [] });
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const takenAt = new WeakMap();
  let unfinished;

  const create = window.createImageBitmap;
  window.createImageBitmap = async (...args) => {
    const at = performance.now();
    const bitmap = await create(...args);
    takenAt.set(bitmap, at);
    return bitmap;
  };

  function sceneIn(frame) {
    probe.drawImage(frame, 12, 12, 8, 8, 0, 0, 1, 1);
    return Math.round(probe.getImageData(0, 0, 1, 1).data[1] / GREY_PER_SCENE);
  }

  function noteRead(frame) {
    // Reads never overlap, so the screen shows the result of the one before.
    const rings = [...document.querySelectorAll('[data-ring]')].map((ring) => ring.dataset.ring);
    if (unfinished) log.reads.push({ ...unfinished, rings, lines: window.outputs.spoken.length });
    unfinished = { at: takenAt.get(frame), scene: sceneIn(frame) };
  }

  // A call to the face worker names its method in `path`, and hands over its frame.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfers) {
    const method = message.path?.[0];
    if (method === 'read') noteRead(transfers[0]);
    if (method === 'sampleMouths') log.mouthSamples.push({ at: takenAt.get(transfers[0]) });
    post.call(this, message, transfers);
  };

  log.clear = () => {
    unfinished = undefined;
    Object.assign(log, { reads: [], mouthSamples: [] });
    window.outputs.spoken.length = 0;
  };
})();
