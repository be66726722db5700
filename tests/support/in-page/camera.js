// Stands in for the camera with a canvas that tests draw on.
(() => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const context = canvas.getContext('2d');
  let pictures = [];

  const camera = (window.camera = {
    tracks: [],
    requests: [],
    frozen: false,
    /** The name of the error that opening it fails with. */
    failure: undefined,
    /** Each picture is `{ url, x, y, size, filter }`, placed by its centre in shares of the frame. */
    async show(scene, [width, height] = [canvas.width, canvas.height]) {
      pictures = await Promise.all(
        scene.map(async (picture) => {
          const image = Object.assign(new Image(), { src: picture.url });
          await image.decode();
          return { ...picture, bitmap: await createImageBitmap(image) };
        }),
      );
      if (width !== canvas.width) Object.assign(canvas, { width, height });
    },
  });

  function draw() {
    if (camera.frozen || !camera.tracks.some((track) => track.readyState === 'live')) return;
    context.filter = 'none';
    context.fillStyle = '#c9c0ae';
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const { bitmap, x = 0.5, y = 0.5, size = 1, filter = 'none' } of pictures) {
      const side = size * Math.min(canvas.width, canvas.height);
      context.filter = filter;
      context.drawImage(
        bitmap,
        x * canvas.width - side / 2,
        y * canvas.height - side / 2,
        side,
        side,
      );
    }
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
