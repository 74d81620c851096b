import { toOptions, twistsOf } from '../rules/options';
import { DEFAULT_SETTINGS, type Setup } from '../rules/setup';
import type { Words } from './english';

/** A short label for each setting that differs from the mode's defaults. */
export function describeSettings(setup: Setup, words: Words): string[] {
  const { mode, day, size, speed, foods, maze, golden, score, turns } = setup;
  const { players, rivals, skill, bot } = { ...DEFAULT_SETTINGS, ...setup };
  const { timeLimitMs, wrap, lives, goal, food } = toOptions(setup);
  const twists = twistsOf(setup).map((twist) => words.twists[twist]);
  return [
    day,
    mode === 'party' && words.playerCount(players),
    mode === 'rivals' && `${words.rivalCount(rivals)} · ${words.skills[skill]}`,
    mode === 'solver' && words.bots[bot],
    mode === 'level' && goal && words.foodGoal(goal),
    !goal && food?.replace === false && words.endsWithLastFood,
    size?.join('×'),
    speed && words.speeds[speed],
    foods !== undefined && words.foodCount(foods),
    wrap && words.wrap,
    maze && words.mazes[maze],
    ...twists,
    timeLimitMs && words.seconds(timeLimitMs / 1000),
    lives && lives > DEFAULT_SETTINGS.lives && words.lifeCount(lives),
    golden && words.golden,
    score && words.startsOn(score),
    turns && words.turnBased,
  ].filter((text) => typeof text === 'string');
}
