import type { CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import type { Engine } from '../../engine/create-engine';
import { oneOf } from '../../errors/checks';
import type { GameState, Snake } from '../../state/game-state';
import { toBot, type Bot } from '../bot';
import { isDesperate } from '../patience';
import { survey } from '../sight/survey';
import { toWay, type View } from '../sight/view';
import { createTrial } from '../trial/trial';
import { contest } from './contest';
import { dash } from './dash';
import { givingWay } from './meetings';
import { rush } from './rush';
import { thinkTwice } from './think-twice';
import { forageWarily } from './wary';

/** How well a rival plays. */
export type RivalLevel = 'easy' | 'normal' | 'hard';

interface Style {
  pickStep(view: View): CellIndex | undefined;
  /** The most moves that it tries ahead, to see that it lives. */
  foresight: number;
}

const LEVELS: Record<RivalLevel, Style> = {
  easy: { pickStep: rush, foresight: 1 },
  normal: { pickStep: forageWarily, foresight: 6 },
  hard: { pickStep: contest, foresight: 32 },
};
const DESPERATE: Style = { pickStep: dash, foresight: 1 };

/** How many cells across a rival sees, so that a decision costs no more on a larger board. */
const SIGHT = 41;

export function playAs(
  level: RivalLevel,
  game: GameState,
  snake: Snake,
  engine: Engine | undefined,
): Direction | undefined {
  const view = givingWay(survey(game, snake, SIGHT));
  const style = isDesperate(game) && view.goals.length ? DESPERATE : LEVELS[level];
  const step = style.pickStep(view);
  const trial = createTrial(game, snake, engine);
  return trial ? thinkTwice(trial, view, step, style.foresight) : toWay(view, step);
}

/**
 * An opponent. `easy` heads straight for food, `normal` keeps out of dead ends and away from
 * heads that would beat it, and `hard` also fights the others for space.
 *
 * @example
 * <SnakeBoard snakes={2} bots={[null, createRival('hard')]} />
 */
export function createRival(level: RivalLevel = 'normal'): Bot {
  oneOf(Object.keys(LEVELS))(level, 'level');
  return toBot((game, snake, engine) => playAs(level, game, snake, engine));
}
