import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { escapeAfter } from '../sight/escape';
import { forage } from '../sight/forage';
import { best } from '../sight/search';
import { openSteps, type View } from '../sight/view';
import { riskySteps } from './meetings';
import { territoryAfter } from './territory';

/** What doubling its share of the board is worth to it, in moves towards food. */
const SPACE = 3.5;
/** No gain in food or space is worth any danger. */
const DANGER = 1e6;

/** Plays against other snakes: first stay alive, then take the food and the space. */
export function contest(view: View): CellIndex | undefined {
  const { game, snake } = view;
  const others = game.snakes.filter((other) => other !== snake && !other.death);
  if (!others.length) return forage(view);

  const risky = riskySteps(view);
  const roomNeeded = snake.length + snake.growth + 2;
  const farthest = view.frame.cols + view.frame.rows;
  // Without a little chance, two of these can mirror each other for ever.
  const random = createRandom(0, `contest ${snake.player} ${game.tick}`);

  return best(openSteps(view, view.head), (step) => {
    const { route: toTail, room } = escapeAfter(view, [step]);
    const { mine, theirs, movesToFood } = territoryAfter(view, step, others);

    // A dead end is certain, a meeting needs the other's help, and being hemmed in needs its skill.
    const deadEnd = toTail ? 0 : room < roomNeeded ? 5 - room / roomNeeded : 0.1;
    const meeting = risky.includes(step) ? 2 : 0;
    const hemmedIn = Math.max(1 - mine / roomNeeded, 0);

    const space = Math.log2((mine + 1) / (theirs + 1));
    const gain = SPACE * space - Math.min(movesToFood, farthest) + random(100) / 100;
    return gain - DANGER * (deadEnd + meeting + hemmedIn);
  });
}
