// Stands in for the camera, the microphone and the voice while a released build runs.
(() => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const painter = canvas.getContext('2d');
  let picture;

  window.showToCamera = async (url) => {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    picture = await createImageBitmap(image);
    drawFrame();
  };

  function drawFrame() {
    painter.fillStyle = '#c9c0ae';
    painter.fillRect(0, 0, 640, 480);
    if (picture) painter.drawImage(picture, 80, 0, 480, 480);
  }

  function openCamera() {
    const stream = canvas.captureStream();
    const timer = setInterval(() => (stream.active ? drawFrame() : clearInterval(timer)), 70);
    drawFrame();
    return stream;
  }

  /**
   * The microphone hears a hum that is loud for one second in every three. A recorded note keeps
   * only what stands out from the room's noise, and total silence doesn't count as noise.
   */
  function openMicrophone() {
    const quiet = 0.005;
    const loud = 0.5;
    const context = new AudioContext({ latencyHint: 'playback' });
    const input = context.createMediaStreamDestination();
    const hum = new OscillatorNode(context, { frequency: 440 });
    const volume = new GainNode(context, { gain: quiet });
    for (let second = 1; second < 60; second += 3) {
      volume.gain.setValueAtTime(loud, second).setValueAtTime(quiet, second + 1);
    }
    hum.connect(volume).connect(input);
    hum.start();
    return input.stream;
  }

  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async ({ video }) =>
    video ? openCamera() : openMicrophone();

  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => [{ lang: 'en-GB', name: 'Local', voiceURI: 'local', localService: true }],
    speak: (utterance) => setTimeout(() => utterance.onend?.(), 50),
  });
})();
