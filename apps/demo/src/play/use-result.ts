import { selectScore, selectWinner, type GameState } from '@snake/core';
import { encodeReplay, type Replay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { today } from '../rules/daily';
import type { Result } from '../storage/records';
import { isFinished } from './use-saved-game';

export interface Ending extends Result {
  isRecord: boolean;
}

/** Among several people, the best of their scores counts. */
export function toResult(state: GameState, people: number, replay: Replay | null): Result {
  const scores = Array.from({ length: people }, (_, player) => selectScore(state, player));
  return {
    score: Math.max(...scores),
    moves: state.tick,
    won: state.status === 'won' || (selectWinner(state) ?? people) < people,
    day: today(),
    replay: replay && encodeReplay(replay),
  };
}

/**
 * How the game ended for the people in it, until the next one begins.
 *
 * @param keep Hears each result once, and returns whether it is a record.
 */
export function useResult(
  { subscribe, getReplay }: SnakeGame,
  people: number,
  keep: (result: Result) => boolean = () => false,
): Ending | undefined {
  const [ending, setEnding] = useState<Ending>();
  const onResult = useEffectEvent(keep);

  useEffect(() => {
    let wasFinished = false;
    // `onGameOver` would wait for the bots, and never come if a person starts again first.
    return subscribe((state) => {
      if (isFinished(state, people) === wasFinished) return;
      wasFinished = !wasFinished;
      const result = wasFinished ? toResult(state, people, getReplay()) : undefined;
      setEnding(result && { ...result, isRecord: onResult(result) });
    });
  }, [subscribe, getReplay, people]);

  return ending;
}
