import { selectPlayer, selectWinner, type GameState } from '@snake/core';

/**
 * In a level with no goal, the bot stops after this many foods, which shows that the level works.
 */
const ENOUGH_FOODS = 25;
/** The bot counts as stuck after enough moves for this many laps of the board without eating. */
const MAX_LAPS_WITHOUT_FOOD = 12;

export interface BotResult {
  outcome: 'won' | 'lost' | 'going' | 'stuck';
  eaten: number;
  moves: number;
}

/**
 * Returns a function to call with each state of a bot's game. It returns the result once there is
 * one.
 */
export function createBotResultTracker(): (state: GameState) => BotResult | undefined {
  let lastFood = { eaten: 0, tick: 0 };
  return (state) => {
    const { cols, rows, goal, timeLimitMs, food } = state.options;
    const { eaten, alive } = selectPlayer(state);
    if (eaten !== lastFood.eaten) lastFood = { eaten, tick: state.tick };
    const figures = { eaten, moves: state.tick };
    // In a maze, the route to one food may pass through most of the cells.
    const maxTicksWithoutFood = Math.max(MAX_LAPS_WITHOUT_FOOD * 2 * (cols + rows), cols * rows);

    if (selectWinner(state) === 0) return { outcome: 'won', ...figures };
    if (!alive || state.status === 'over') return { outcome: 'lost', ...figures };
    const isEndless = !goal && !timeLimitMs && food.replace !== false;
    if (isEndless && eaten >= ENOUGH_FOODS) return { outcome: 'going', ...figures };
    if (state.tick - lastFood.tick > maxTicksWithoutFood) return { outcome: 'stuck', ...figures };
  };
}
