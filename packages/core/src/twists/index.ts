import { arrows } from './arrows';
import { bridges } from './bridges';
import { crates } from './crates';
import { gates } from './gates';
import { hedges } from './hedges';
import { hunger } from './hunger';
import { lantern } from './lantern';
import { layers } from './layers';
import { locks } from './locks';
import { magnet } from './magnet';
import { mines } from './mines';
import { mirror } from './mirror';
import { powerups } from './powerups';
import { shrink } from './shrink';
import { statues } from './statues';
import { thorns } from './thorns';
import { trail } from './trail';
import { weave } from './weave';

export {
  arrows,
  bridges,
  crates,
  gates,
  hedges,
  hunger,
  lantern,
  layers,
  locks,
  magnet,
  mines,
  mirror,
  powerups,
  shrink,
  statues,
  thorns,
  trail,
  weave,
};

// Every engine already has these seven. They are exported so that they can be given a look.
export { bonus } from './bonus';
export { bricks } from './bricks';
export { drift } from './drift';
export { peaceful } from './peaceful';
export { poison } from './poison';
export { portal } from './portal';
export { twin } from './twin';

/**
 * Every twist that isn't built in. A bundle that imports this pays for all of them.
 *
 * @example
 * const engine = createEngine(allTwists);
 */
export const allTwists = [
  arrows,
  bridges,
  crates,
  gates,
  hedges,
  hunger,
  lantern,
  layers,
  locks,
  magnet,
  mines,
  mirror,
  powerups,
  shrink,
  statues,
  thorns,
  trail,
  weave,
] as const;
