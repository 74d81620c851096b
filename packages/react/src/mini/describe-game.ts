import { selectLives, selectPlayer, selectScore, type GameState } from '@snake/core';
import type { BasicLabels } from '../labels/basic-english';
import { getDisplayedSeconds } from '../players/displayed-time';
import { joinSentences } from '../speech/join-sentences';

/** The causes of death in a game with one snake and no twists. */
type MiniCause = 'wall' | 'self' | 'order';

/** A headline for the status, and after a lost game the reason. */
export function describeStatus(
  state: GameState,
  labels: BasicLabels,
  prompt: string,
): [headline: string, reason?: string] {
  const { status, options } = state;
  if (status !== 'over') return [status === 'ready' ? prompt : labels[status]];
  const { cause } = selectPlayer(state);
  if (cause) return [labels.over, labels[`${cause as MiniCause}Death`]];
  const isTimeUp = options.timeLimitMs && getDisplayedSeconds(state) === 0;
  return isTimeUp ? [labels.timeUp] : [labels.over, labels.stuck];
}

/** The text of the live region. It changes with the status, the score and the lives. */
export function describeGame(state: GameState, labels: BasicLabels, prompt: string): string {
  return joinSentences([
    ...(state.status === 'playing' ? [] : describeStatus(state, labels, prompt)),
    `${labels.score} ${selectScore(state)}`,
    ...(state.options.lives ? [`${labels.lives} ${selectLives(state)}`] : []),
  ]);
}
