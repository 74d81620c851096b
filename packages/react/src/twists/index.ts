import { crates } from './crates';
import { lantern } from './lantern';
import { layers } from './layers';
import { mirror } from './mirror';

export { crates, lantern, layers, mirror };

/**
 * Every twist that isn't built in, with its look. A bundle that imports this pays for all of them.
 *
 * @example
 * const engine = createEngine(allTwists);
 */
export const allTwists = [crates, lantern, layers, mirror] as const;
