/** True while the recording screen is up. The layouts then show nothing that could cover it. */
export const recordingState = $state({ isRecording: false });
