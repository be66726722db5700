/** A file that the build makes for the source to import. */
export interface Asset {
  name: string;
  /** It is made again only when one of these changes. */
  inputs: (string | Uint8Array)[];
  make: () => Promise<Uint8Array> | string;
}
