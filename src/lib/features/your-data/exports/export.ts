/** People whom a file lacks for one reason. */
export interface LeftOut {
  reason: string;
  names: string[];
}

/** A file that is ready to be saved, and an account of what isn't in it. */
export interface Export {
  /** Null when the file would hold nobody. */
  file: File | null;
  /** A sentence on what this format leaves out about everybody. */
  lacks: string;
  leftOut: LeftOut[];
}
