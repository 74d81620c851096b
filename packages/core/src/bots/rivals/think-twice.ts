import type { CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import { waysOf } from '../bot';
import { isDesperate, isRestless } from '../patience';
import { escapeAfter } from '../sight/escape';
import { best, distancesFrom } from '../sight/search';
import { toStep, toWay, type View } from '../sight/view';
import { hunt } from '../trial/hunt';
import { movesSurvived } from '../trial/survive';
import type { Trial } from '../trial/trial';
import { riskySteps } from './meetings';

/** Beyond its own length, which gets it out of any coil, a snake looks this far for a twist's traps. */
const MARGIN = 6;

/** Holds a step that was picked by sight against the game's own rules, and finds a better one if need be. */
export function thinkTwice(
  trial: Trial,
  view: View,
  step: CellIndex | undefined,
  foresight: number,
): Direction | undefined {
  const { game, snake, frame, head, opensAt, goals } = view;
  const depth = Math.min(foresight, snake.length + MARGIN);
  const picked = toWay(view, step);

  // A trial sees neither the other heads' moves nor the end of a long snake's dead end.
  const risky = riskySteps(view);
  const isSound = (way: Direction): boolean => {
    const cell = toStep(view, way);
    if (way === picked || cell === head || isDesperate(game)) return true;
    return !risky.includes(cell) && (depth > snake.length || !!escapeAfter(view, [cell]).route);
  };
  const others = waysOf(snake).filter((way) => way !== picked);
  const ways = picked ? [picked, ...others] : others;
  const sound = ways.filter(isSound);

  const distances = distancesFrom(frame.sides, opensAt, goals);
  const isAfterFood = step !== undefined && distances[step]! < distances[head]!;
  const isAlone = game.snakes.length === 1 && depth > snake.length;
  const hunts = goals.length > 0 && (isAfterFood || isAlone || isRestless(game));
  const toFood = hunts ? hunt(trial, view, distances, sound, depth) : undefined;
  if (toFood) return toFood;

  const survived = new Map<Direction, number>();
  for (const way of new Set([...sound, ...ways])) {
    survived.set(way, movesSurvived(trial, trial.start, way, depth));
    if (survived.get(way) === depth) return way;
  }
  const longest = best([...survived.keys()], (way) => survived.get(way)!)!;
  return survived.get(longest) ? longest : picked;
}
