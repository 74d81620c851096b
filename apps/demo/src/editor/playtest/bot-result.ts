import { selectPlayer, selectWinner, type GameState } from '@snake/core';

/** Where nothing wins but a full board, this many meals show that the level works. */
const ENOUGH_FOODS = 25;
/** A bot that has gone round the board this often without a meal has given up. */
const MAX_LAPS_WITHOUT_FOOD = 12;

export interface BotResult {
  outcome: 'won' | 'lost' | 'going' | 'stuck';
  eaten: number;
  moves: number;
}

/** Follows a bot's game, and says how it went once that is clear. */
export function createBotResultTracker(): (state: GameState) => BotResult | undefined {
  let lastFood = { eaten: 0, tick: 0 };
  return (state) => {
    const { cols, rows, goal, timeLimitMs } = state.options;
    const { eaten, alive } = selectPlayer(state);
    if (eaten !== lastFood.eaten) lastFood = { eaten, tick: state.tick };
    const figures = { eaten, moves: state.tick };
    // In a maze, one way may pass through most of the cells.
    const maxTicksWithoutFood = Math.max(MAX_LAPS_WITHOUT_FOOD * 2 * (cols + rows), cols * rows);

    if (selectWinner(state) === 0) return { outcome: 'won', ...figures };
    if (!alive || state.status === 'over') return { outcome: 'lost', ...figures };
    if (!goal && !timeLimitMs && eaten >= ENOUGH_FOODS) return { outcome: 'going', ...figures };
    if (state.tick - lastFood.tick > maxTicksWithoutFood) return { outcome: 'stuck', ...figures };
  };
}
