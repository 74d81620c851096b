import { arrows } from './arrows';
import { bridges } from './bridges';
import { crates } from './crates';
import { gates } from './gates';
import { lantern } from './lantern';
import { layers } from './layers';
import { locks } from './locks';
import { mines } from './mines';
import { mirror } from './mirror';
import { statues } from './statues';
import { thorns } from './thorns';

export { arrows, bridges, crates, gates, lantern, layers, locks, mines, mirror, statues, thorns };

/**
 * Every twist that isn't built in, with its look. A bundle that imports this pays for all of them.
 *
 * @example
 * const engine = createEngine(allTwists);
 */
export const allTwists = [
  arrows,
  bridges,
  crates,
  gates,
  lantern,
  layers,
  locks,
  mines,
  mirror,
  statues,
  thorns,
] as const;
