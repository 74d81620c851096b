/** What killed a snake. More causes may be added. */
export type Cause = 'wall' | 'self' | 'snake' | 'order' | 'poison' | 'twist';

export const CAUSES: readonly Cause[] = ['wall', 'self', 'snake', 'order', 'poison', 'twist'];

/** Why a snake dies. */
export interface Crash {
  cause: Cause;
  /** The piece's kind or the twist's name, where the cause alone doesn't tell what did it. */
  by?: string;
}
