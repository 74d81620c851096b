import type { CellIndex } from '../../board/cell-index';
import { oneOf } from '../../errors/checks';
import { toBot, type Bot } from '../bot';
import { survey, type View } from '../sight/survey';
import { contest } from './contest';
import { rush } from './rush';
import { forageWarily } from './wary';

/** How well a rival plays. */
export type RivalLevel = 'easy' | 'normal' | 'hard';

const LEVELS: Record<RivalLevel, (view: View) => CellIndex | undefined> = {
  easy: rush,
  normal: forageWarily,
  hard: contest,
};

/**
 * An opponent. `easy` heads straight for food, `normal` keeps out of dead ends and away from
 * heads that would beat it, and `hard` also fights the others for space.
 *
 * @example
 * <SnakeBoard snakes={2} bots={[null, createRival('hard')]} />
 */
export function createRival(level: RivalLevel = 'normal'): Bot {
  const play = LEVELS[oneOf(Object.keys(LEVELS) as RivalLevel[])(level, 'level')];
  return toBot((game, snake) => play(survey(game, snake)));
}
