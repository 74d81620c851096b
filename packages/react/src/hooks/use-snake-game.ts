import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { check, givenFields } from '../props/checks';
import { connect } from '../store/connect';
import { createControls, storeOf, type SnakeGame } from '../store/controls';
import { createGameStore } from '../store/game-store';
import {
  checkSettings,
  OPTION_NAMES,
  RULE_NAMES,
  split,
  type SnakeGameOptions,
} from '../store/options';
import { countPlayers } from '../players/players';
import { open } from '../store/replays';
import { useDerived } from './use-derived';

/**
 * Runs a game. Its component renders only when the status or one of player 0's figures changes.
 * Options may be written inline. Bad ones throw a `SnakeError` while rendering.
 *
 * @example
 * const game = useSnakeGame({ wrap: true });
 * return (
 *   <>
 *     <button onClick={game.pause}>Pause at {game.score}</button>
 *     <SnakeBoard game={game} />
 *   </>
 * );
 */
export function useSnakeGame(options: SnakeGameOptions = {}): SnakeGame {
  const [rules] = split(givenFields('options', options, OPTION_NAMES), RULE_NAMES);
  checkSettings(options);
  const opening = useDerived(open, rules, options.savedGame, options.ghost);
  const players = countPlayers(opening.state);
  const botCount = options.bots?.length ?? 0;
  check('bots.length', botCount, botCount <= players, `at most the number of snakes, ${players}`);

  const [controls] = useState(() => createControls(createGameStore(opening, options)));
  const store = storeOf(controls);
  useEffect(() => store.configure(opening, options));
  useEffect(() => connect(store), [store]);

  const summary = useStore(store, (snapshot) => snapshot.overview.summary);
  return useMemo(() => ({ ...summary, ...controls }), [summary, controls]);
}
