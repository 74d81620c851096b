import type { Replay } from '@snake/core/replay';
import { useSnakeSelector, type SnakeGame } from '@snake/react';
import { useMemo, useState } from 'react';
import { useReplayAnalysis } from '../recording/use-replay-analysis';
import { decodeReplay } from '../twists/decoding-engine';
import { countReachedMilestones, computeSplitsByTick } from './splits';

/** The splits of the game on the board. They come from its replay, so a resumed game has them too. */
export function useOwnSplits(game: SnakeGame): number[] {
  const reached = useSnakeSelector(game, countReachedMilestones);
  const { getReplay } = game;
  const replay = useMemo(() => (reached ? (getReplay() as Replay) : null), [reached, getReplay]);
  return useReplayAnalysis(computeSplitsByTick, replay)?.slice(0, reached) ?? [];
}

/**
 * The splits of the record as it stood when this game began. A game becomes the record as soon as it
 * passes the old score, and mustn't then be compared with itself.
 */
export function useRecordSplits(game: SnakeGame, record?: string | null): number[] {
  const hasBegun = useSnakeSelector(game, ({ tick }) => tick > 0);
  const [text, setText] = useState(() => (record && !isThisGame(game, record) ? record : null));
  if (!hasBegun && text !== (record ?? null)) setText(record ?? null);
  const replay = useMemo(() => (text ? decodeReplay(text) : null), [text]);
  return useReplayAnalysis(computeSplitsByTick, replay) ?? [];
}

/** Whether a recording is of the game on the board, at some moment up to now. */
function isThisGame(game: SnakeGame, text: string): boolean {
  const { options, turns, ticks } = decodeReplay(text);
  const played = game.getReplay();
  if (!played || played.options.seed !== options.seed || played.ticks < ticks) return false;
  return turns.every((turn, index) => `${turn}` === `${played.turns[index]}`);
}
