// Stands in for the camera with a canvas that tests draw on.
(() => {
  const WALL = '#c9c0ae';
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const context = canvas.getContext('2d');
  let picture;

  const camera = (window.camera = {
    tracks: [],
    requests: [],
    frozen: false,
    /** The name of the error that opening it fails with. */
    failure: undefined,
    /**
     * Each picture is `{ url, x, y, size, filter }`, placed by its centre in shares of the frame.
     */
    async show(scene, [width, height] = [canvas.width, canvas.height]) {
      const next = await paint(scene, width, height);
      if (width !== canvas.width) Object.assign(canvas, { width, height });
      picture = next;
    },
    reset() {
      Object.assign(camera, { tracks: [], requests: [], frozen: false, failure: undefined });
      return camera.show([], [640, 480]);
    },
  });

  /** Once for each scene, since drawings and filters are slow. */
  async function paint(scene, width, height) {
    const painter = new OffscreenCanvas(width, height).getContext('2d');
    painter.fillStyle = WALL;
    painter.fillRect(0, 0, width, height);
    for (const { url, x = 0.5, y = 0.5, size = 1, filter = 'none' } of scene) {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const bitmap = await createImageBitmap(image);
      const side = size * Math.min(width, height);
      painter.filter = filter;
      painter.drawImage(bitmap, x * width - side / 2, y * height - side / 2, side, side);
    }
    return painter.canvas.transferToImageBitmap();
  }

  function draw() {
    if (camera.frozen || !camera.tracks.some((track) => track.readyState === 'live')) return;
    if (picture) return context.drawImage(picture, 0, 0);
    context.fillStyle = WALL;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  setInterval(draw, 70);

  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    camera.requests.push(video);
    if (camera.failure) throw new DOMException('', camera.failure);
    const stream = canvas.captureStream();
    const [track] = stream.getVideoTracks();
    track.getSettings = () => ({ facingMode: video.facingMode?.ideal });
    camera.tracks.push(track);
    draw();
    return stream;
  };
})();
