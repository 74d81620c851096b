import type { GameState } from '../state/game-state';

/** Ends the game if the rules say so. */
export function judge(draft: GameState): void {
  const { snakes, options } = draft;
  const isAlone = snakes.length === 1;
  const alive = snakes.filter(({ cause }) => !cause);
  const atGoal = alive.filter(({ eaten }) => eaten >= (options.goal ?? Infinity));
  const isSettled = isAlone
    ? !alive.length || !(draft.freeCells + draft.food.length)
    : alive.length < 2;
  if (!isSettled && !atGoal.length) return;

  const [winner, equal] = atGoal.length ? atGoal : alive;
  draft.status = isAlone && winner ? 'won' : 'over';
  if (winner && !equal) {
    draft.winner = winner.player;
    draft.events.push({ type: 'win', player: winner.player });
  }
}
