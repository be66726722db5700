// Notes which scene of a benchmark's reel each read saw, and what the screen then showed.
(() => {
  const GREY_PER_SCENE = 8;
  const log = (window.reelLog = { reads: [], appearedAt: {} });
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

  function sceneIn(source) {
    probe.drawImage(source, 12, 12, 8, 8, 0, 0, 1, 1);
    return Math.round(probe.getImageData(0, 0, 1, 1).data[1] / GREY_PER_SCENE);
  }

  let sceneBeingRead;
  const create = window.createImageBitmap;
  window.createImageBitmap = async (source, ...rest) => {
    if (!(source instanceof HTMLVideoElement)) return create(source, ...rest);
    // Reads never overlap, so the screen shows the result of the one before.
    const rings = [...document.querySelectorAll('[data-ring]')].map((ring) => ring.dataset.ring);
    if (sceneBeingRead !== undefined)
      log.reads.push({ scene: sceneBeingRead, rings, lines: window.outputs.spoken.length });
    const takenAt = performance.now();
    const bitmap = await create(source, ...rest);
    sceneBeingRead = sceneIn(bitmap);
    // A scene began some time after the last frame that didn't show it. Counting from that frame errs on the slow side.
    log.appearedAt[sceneBeingRead] ??= log.lastTakenAt ?? takenAt;
    log.lastTakenAt = takenAt;
    return bitmap;
  };

  log.clear = () => {
    sceneBeingRead = undefined;
    Object.assign(log, { reads: [], appearedAt: {}, lastTakenAt: undefined });
    window.outputs.spoken.length = 0;
  };
})();
