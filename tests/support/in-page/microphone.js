/** A microphone that hears whatever `microphone.say()` plays, and silence in between. */
(() => {
  let context, input;
  const microphone = (window.microphone = {
    /** The name of an error to refuse with. */
    failure: null,
    tracks: [],
    isOn: () => microphone.tracks.some((track) => track.readyState === 'live'),
    async say(wavInBase64) {
      const bytes = Uint8Array.from(atob(wavInBase64), (letter) => letter.charCodeAt(0));
      const buffer = await context.decodeAudioData(bytes.buffer);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(input);
      source.start();
    },
    unplug() {
      const track = microphone.tracks.at(-1);
      track.stop();
      track.dispatchEvent(new Event('ended'));
    },
  });

  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    if (microphone.failure) throw new DOMException('', microphone.failure);
    context ??= new AudioContext({ latencyHint: 'playback' });
    input = context.createMediaStreamDestination();
    // With nothing connected, the stream would carry no silence either.
    const silence = new ConstantSourceNode(context, { offset: 0 });
    silence.connect(input);
    silence.start();
    microphone.tracks.push(...input.stream.getTracks());
    return input.stream;
  };
})();
