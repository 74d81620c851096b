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
