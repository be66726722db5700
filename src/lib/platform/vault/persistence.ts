/** Asks the browser not to clear Halo's data when space runs short. False if it won't promise. */
export async function askToPersist(): Promise<boolean> {
  // Some builds of WebKit have no storage manager.
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}
