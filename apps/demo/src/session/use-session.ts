import type { Twist } from '@snake/core';
import { useSnakeGame, type SnakeGame, type SnakeGameOptions } from '@snake/react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Place } from '../links/link';
import { useEngine } from '../twists/use-engine';
import type { Ending } from './ending';
import type { Opening } from './opening';
import { createSession, type Session } from './session';

/** A game that is put away whenever it is left unfinished, and how it ended until the next begins. */
export function useSession(
  place: Place,
  opening: Opening,
  options: SnakeGameOptions<Twist>,
  people: number,
): { game: SnakeGame; session: Session; ending?: Ending } {
  const engine = useEngine();
  const [savedGame, setSavedGame] = useState(opening.replay);
  const game = useSnakeGame({
    ...options,
    engine,
    savedGame,
    autoStart: options.autoStart && !savedGame,
    onPlayerOut: finish,
    onGameOver: finish,
    // A saved game fixes the seed, which the games after it mustn't keep.
    onStatusChange: (status) => status === 'ready' && setSavedGame(undefined),
  });
  const [session] = useState(() => createSession(game, place, people, opening, engine));
  useEffect(() => session.connect(), [session]);

  function finish(): void {
    session.finish();
  }

  const ending = useStore(session.progress, (progress) => progress.ending);
  return { game, session, ending };
}
