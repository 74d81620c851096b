import { crates } from './crates';
import { hedges } from './hedges';
import { hunger } from './hunger';
import { lantern } from './lantern';
import { layers } from './layers';
import { magnet } from './magnet';
import { mirror } from './mirror';
import { powerups } from './powerups';
import { shrink } from './shrink';
import { trail } from './trail';
import { weave } from './weave';

export { crates, hedges, hunger, lantern, layers, magnet, mirror, powerups, shrink, trail, weave };

/**
 * Every twist that isn't built in. A bundle that imports this pays for all of them.
 *
 * @example
 * const engine = createEngine(allTwists);
 */
export const allTwists = [
  crates,
  hedges,
  hunger,
  lantern,
  layers,
  magnet,
  mirror,
  powerups,
  shrink,
  trail,
  weave,
] as const;
