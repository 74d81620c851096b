// A tab claims the game that it is playing, so that no other tab throws it away. The browser ends a
// claim with its tab. Pages on plain HTTP have no locks, and so no claims.

/** Returns its undo. */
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
