import type { CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import { oneOf } from '../../errors/checks';
import type { GameState, Snake } from '../../state/game-state';
import { toBot, type Bot } from '../bot';
import { isLongStalled } from '../stalling';
import { buildBoardMap } from '../pathfinding/build-board-map';
import { stepToDirection, type BoardMap } from '../pathfinding/board-map';
import { chooseTargets } from '../simulation/choose-targets';
import { createSimulator, type Simulator } from '../simulation/simulator';
import { pickHardStep } from './hard';
import { pickRecklessStep } from './reckless';
import { yieldToOthers } from './head-collisions';
import { pickEasyStep } from './easy';
import { checkBySimulation } from './check-by-simulation';
import { pickNormalStep } from './normal';

/** How well a rival plays. */
export type RivalLevel = 'easy' | 'normal' | 'hard';

interface LevelSettings {
  pickStep(map: BoardMap): CellIndex | undefined;
  /** How many simulated moves it must survive for a direction to count as safe. */
  lookahead: number;
}

const LEVELS: Record<RivalLevel, LevelSettings> = {
  easy: { pickStep: pickEasyStep, lookahead: 1 },
  normal: { pickStep: pickNormalStep, lookahead: 6 },
  hard: { pickStep: pickHardStep, lookahead: 32 },
};
const RECKLESS: LevelSettings = { pickStep: pickRecklessStep, lookahead: 1 };

/** The width of a rival's search area, so that a decision costs no more on a larger board. */
const SEARCH_SPAN = 41;

export function chooseRivalDirection(
  level: RivalLevel,
  game: GameState,
  snake: Snake,
  simulator: Simulator | undefined,
): Direction | undefined {
  const targets = chooseTargets(game, snake, simulator);
  const map = yieldToOthers(buildBoardMap(game, snake, SEARCH_SPAN, targets));
  const settings = isLongStalled(game) && map.goals.length ? RECKLESS : LEVELS[level];
  const step = settings.pickStep(map);
  return simulator
    ? checkBySimulation(simulator, map, step, settings.lookahead)
    : stepToDirection(map, step);
}

/**
 * An opponent. `easy` heads straight for food, `normal` avoids dead ends and collisions that it
 * would lose, and `hard` also competes for territory.
 *
 * @example
 * <SnakeBoard snakes={2} bots={[null, createRival('hard')]} />
 */
export function createRival(level: RivalLevel = 'normal'): Bot {
  oneOf(Object.keys(LEVELS))(level, 'level');
  return toBot((game, snake, engine) =>
    chooseRivalDirection(level, game, snake, createSimulator(game, snake, engine)),
  );
}
