/** Telling audio and pictures from other files. */

export const AUDIO_SUFFIXES = [".mp3", ".ogg", ".oga", ".opus", ".m4a", ".wav", ".flac"];

export function isAudioPath(path: string): boolean {
  return AUDIO_SUFFIXES.some((suffix) => path.toLowerCase().endsWith(suffix));
}

/** Of any kind, so that one which cannot be used is told why. */
export function isAudio(file: File): boolean {
  return isAudioPath(file.name) || file.type.startsWith("audio/");
}

export function isPicture(file: File): boolean {
  return /\.(png|jpe?g|webp|gif)$/i.test(file.name) || file.type.startsWith("image/");
}
