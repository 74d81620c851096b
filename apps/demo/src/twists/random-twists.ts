import { findIncompatiblePair, TWIST_NAMES, toggleTwist, type AnyTwistName } from './names';

const FEWEST = 2;
const MOST = 4;

/** Picks two to four compatible twists. `random` works like `Math.random`. */
export function pickRandomTwists(random: () => number): AnyTwistName[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  let twists: AnyTwistName[] = [];
  for (let left = FEWEST + below(MOST - FEWEST + 1); left > 0; left--) {
    const open = TWIST_NAMES.filter(
      (name) => !twists.includes(name) && !findIncompatiblePair([...twists, name]),
    );
    twists = toggleTwist(twists, open[below(open.length)]!);
  }
  return twists;
}
