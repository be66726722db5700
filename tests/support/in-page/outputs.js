// Stands in for the phone's voice and vibration, and records what they are asked to do.
(() => {
  const fresh = () => ({
    spoken: [],
    buzzes: [],
    lineMs: 50,
    voices: ['en-GB', 'hi-IN', 'gu-IN'].map((lang) => ({
      lang,
      name: `Local ${lang}`,
      voiceURI: `local-${lang}`,
      localService: true,
    })),
  });
  const outputs = (window.outputs = { ...fresh(), reset: () => Object.assign(outputs, fresh()) });
  let speaking;

  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => outputs.voices,
    speak(utterance) {
      if (!utterance.text.trim()) return;
      const { text, lang, rate, volume, voice } = utterance;
      const line = {
        text,
        lang,
        rate,
        volume,
        voice: voice?.name,
        at: performance.now(),
        cut: false,
      };
      outputs.spoken.push(line);
      const timer = setTimeout(() => {
        speaking = undefined;
        utterance.onend?.();
      }, outputs.lineMs);
      speaking = { line, timer };
    },
    cancel() {
      if (!speaking) return;
      clearTimeout(speaking.timer);
      speaking.line.cut = true;
    },
  });
  navigator.vibrate = (pattern) => outputs.buzzes.push(pattern) > 0;
})();
