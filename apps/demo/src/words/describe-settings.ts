import { dailyOptions } from '../rules/daily';
import { USUAL, type Setup } from '../rules/setup';
import type { Words } from './english';

/** A few words for each thing that sets these rules apart from their mode's. */
export function describeSettings(setup: Setup, words: Words): string[] {
  const { mode, day, size, speed, foods, wrap, maze, turns } = setup;
  const { players, rivals, skill, bot } = { ...USUAL, ...setup };
  const twists = (day ? dailyOptions(day).twists : setup.twists) ?? [];
  return [
    day,
    mode === 'party' && words.playerCount(players),
    mode === 'rivals' && `${words.rivalCount(rivals)} · ${words.skills[skill]}`,
    mode === 'solver' && words.bots[bot],
    size?.join('×'),
    speed && words.speeds[speed],
    foods !== undefined && words.foodCount(foods),
    wrap && words.wrap,
    maze && words.mazes[maze],
    // Nobody chose the daily's twists, so they are spelled out.
    ...twists.map((twist) => words.twists[twist][day ? 1 : 0]),
    turns && words.turnBased,
  ].filter((text) => typeof text === 'string');
}
