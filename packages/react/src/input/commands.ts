import type { GameStore } from '../store/game-store';
import type { Overview } from '../store/overview';
import { isDirection, type Command } from './bindings';

/** Whether the board offers what a command would do, as the game now stands. */
export function isOffered({ status, isOver, can, count }: Overview, command: Command): boolean {
  // A turn starts a ready game, unless that is being counted in already.
  if (isDirection(command)) return status !== 'ready' || can.start || count > 0;
  if (command === 'pause') return can.pause;
  if (isOver) return can.restart;
  return status === 'paused' ? can.pause : can.start;
}

/** Does what a key, a swipe or a button means. A turn is the first person's unless it says whose. */
export function obey(store: GameStore, command: Command, player?: number): void {
  const { overview } = store.getState();
  const { status, people, isOver, count } = overview;
  const { dispatch } = store;
  if (!isOffered(overview, command)) return;

  if (isDirection(command)) {
    const steered = people.find((person) => player === undefined || person === player);
    if (steered !== undefined) dispatch({ type: 'turn', direction: command, player: steered });
  } else if (count) {
    if (command === 'pause') dispatch({ type: 'pause' });
  } else if (command === 'start' && isOver) {
    dispatch({ type: 'restart' });
    // A person gets a look at the new board first.
    if (!people.length && overview.can.start) dispatch({ type: 'start' });
  } else if (status === 'paused') {
    dispatch({ type: 'resume' });
  } else if (command === 'start' ? status === 'ready' : status === 'playing') {
    dispatch({ type: command });
  }
}
