import { onDestroy } from 'svelte';
import type { Size } from '$lib/engines/face/geometry';
import { copyToShow, openPhotoFile, type FileRefusal } from '$lib/ui/pictures/photo-file';

interface Picture {
  src: string;
  size: Size;
}

async function pictureIn(file: Blob): Promise<Picture | FileRefusal> {
  const photo = await openPhotoFile(file);
  if (typeof photo === 'string') return photo;
  try {
    const size = { width: photo.width, height: photo.height };
    return { size, src: URL.createObjectURL(await copyToShow(photo)) };
  } catch {
    return 'too-much-memory';
  } finally {
    photo.close();
  }
}

/**
 * The user's own class sheet or screenshot. It is only shown: it is held in memory alone, and
 * released with the screen, which the lock also removes. Make it while a component starts.
 */
export class ClassSheet {
  picture = $state.raw<Picture>();
  refusal = $state<FileRefusal>();
  /** The file that is being opened. Closing, or choosing another, leaves it unwanted. */
  #wanted = $state.raw<Blob>();

  constructor() {
    onDestroy(() => this.close());
  }

  get isOpening(): boolean {
    return !!this.#wanted;
  }

  /** A file that is refused leaves the picture before it open. */
  async open(file: Blob): Promise<void> {
    this.#wanted = file;
    const opened = await pictureIn(file);
    if (this.#wanted !== file) {
      if (typeof opened !== 'string') URL.revokeObjectURL(opened.src);
    } else if (typeof opened === 'string') {
      this.#wanted = undefined;
      this.refusal = opened;
    } else {
      this.close();
      this.picture = opened;
    }
  }

  close(): void {
    if (this.picture) URL.revokeObjectURL(this.picture.src);
    this.picture = this.refusal = this.#wanted = undefined;
  }
}
