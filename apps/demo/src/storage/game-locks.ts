// A tab holds a Web Lock on the game that it is playing, so that other tabs don't delete that game.
// The browser releases the lock when the tab closes. Pages on plain HTTP have no Web Locks.

/** Returns a function that releases the lock. */
export function lockGame(id: string): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(`snake-demo:${id}`, () => held).catch(() => {});
  return release;
}

export async function isGameLocked(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return !!locks?.held?.some(({ name }) => name === `snake-demo:${id}`);
}
