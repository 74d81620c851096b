import { DIRECTIONS } from '../board/direction';
import { integer, oneOf, refuse } from '../options/checks';
import { createGame } from '../setup/create-game';
import type { GameState } from '../state/game-state';
import { MAX_COST, MAX_TICKS, MAX_TURNS, worstCost } from './limits';
import type { Replay } from './replay';

export const INVALID = 'invalid-replay';

function exceeds(value: unknown, most: number): boolean {
  return typeof value === 'number' && value > most;
}

export function checkLimit(name: string, value: number, most: number): void {
  if (value > most) refuse(name, `at most ${most}`, Math.ceil(value), 'too-large');
}

/** Checks a whole replay without playing it, and returns its game before the first action. */
export function openReplay(replay: Replay): GameState {
  if (!replay?.options || !Array.isArray(replay.turns as unknown)) {
    refuse('replay', 'an object with options and turns', replay, INVALID);
  }
  const { version, options, turns, ticks } = replay;
  oneOf([1])(version, 'replay.version', exceeds(version, 1) ? 'newer-replay' : INVALID);
  integer(0, MAX_TICKS)(ticks, 'replay.ticks', exceeds(ticks, MAX_TICKS) ? 'too-large' : INVALID);

  const game = createGame(options);
  const listed = game.options.walls.length + game.options.food.at.length;
  checkLimit("a replay's turns and listed cells", turns.length + listed * 1.5, MAX_TURNS);
  checkLimit("a replay's cost in plain ticks", worstCost(game, ticks), MAX_COST);

  const checkDirection = oneOf(DIRECTIONS);
  const checkPlayer = integer(0, game.snakes.length - 1);
  let last = 0;
  for (const turn of turns) {
    last = integer(last, ticks)(turn?.[0], "a turn's tick", INVALID);
    checkDirection(turn[1], "a turn's direction", INVALID);
    checkPlayer(turn[2], "a turn's player", INVALID);
  }
  return game;
}
