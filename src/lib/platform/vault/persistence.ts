/** Asks the browser not to clear Halo's data when space runs short. False if it won't promise. */
export function askToPersist(): Promise<boolean> {
  return navigator.storage.persist().catch(() => false);
}
