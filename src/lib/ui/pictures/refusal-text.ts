import { m } from '$lib/paraglide/messages';
import { MAX_MEGAPIXELS, MAX_PHOTO_MEGABYTES, type FileRefusal } from './photo-file';

/** Why a file couldn't be opened as a picture. */
export const FILE_REFUSAL_TEXT: Record<FileRefusal, () => string> = {
  heic: m.refused_heic,
  'not-a-picture': m.refused_not_a_picture,
  'too-big': () => m.refused_too_big({ limit: MAX_PHOTO_MEGABYTES }),
  'too-many-pixels': () => m.refused_too_many_pixels({ limit: MAX_MEGAPIXELS.scaled }),
  'too-much-memory': () => m.refused_too_much_memory({ limit: MAX_MEGAPIXELS.whole }),
};
