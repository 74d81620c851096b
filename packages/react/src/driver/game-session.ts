import { selectTurns, type Action, type Engine, type GameState } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { recordReplay, type Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';
import { isOnBoard, playersOf } from '../players/players';
import type { GameStart } from './game-start';
import type { Settings } from './options';

/** One game from its opening on: who plays it, and its recording. The store holds its state. */
export interface GameSession {
  gameStart: GameStart;
  /** Gives bots to players, and takes them away. */
  seat(bots: Settings['bots']): void;
  /** Plays on with a newer copy of the opening's engine. */
  adopt(engine: Engine): void;
  /** The players that have no bot. */
  humans(): readonly number[];
  /** Whether a bot has had a part in this player's score. */
  wasHelped(player: number): boolean;
  /** The state after an action, which is recorded. Before a tick, the bots take their turns. */
  play(state: GameState, action: Action): GameState;
  /** `null` past the limits of a replay. */
  record(state: GameState): Replay | null;
}

export function createGameSession(gameStart: GameStart, firstBots: Settings['bots']): GameSession {
  const players = playersOf(gameStart.state);
  const turns = [...gameStart.turns];
  const bots = new Map<number, Bot>();
  let { engine } = gameStart;
  let humans: readonly number[] = [];

  function seat(given: Settings['bots']): void {
    for (const player of players) {
      const bot = given?.[player];
      // A bot that is already playing stays, since one written inline is new on every render.
      if (bot) bots.set(player, bots.get(player) ?? bot);
      else bots.delete(player);
    }
    humans = players.filter((player) => !bots.has(player));
  }

  function apply(before: GameState, action: Action): GameState {
    const state = engine.reduce(before, action);
    if (state !== before && action.type === 'turn') {
      turns.push([state.tick, action.direction, action.player ?? 0]);
    }
    return state;
  }

  /** Every bot sees the same state, so none can react to another's turn. */
  function askBots(seen: GameState): GameState {
    let state = seen;
    for (const player of players) {
      const bot = bots.get(player);
      if (!bot) continue;
      helped.add(player);
      if (!isOnBoard(seen, player) || selectTurns(seen, player).length) continue;
      tryOrReport(() => {
        state = apply(state, { type: 'turn', direction: bot(seen, player, engine), player });
      });
    }
    return state;
  }

  function tick(state: GameState): GameState {
    const turnCount = turns.length;
    try {
      return apply(askBots(state), { type: 'tick' });
    } catch (error) {
      // The state before the tick stands, and the recording must lead to it.
      turns.length = turnCount;
      throw error;
    }
  }

  seat(firstBots);
  // A replay doesn't say who steered, so whoever goes on with it is taken to have played it so far.
  const helped = new Set(gameStart.state.tick > 0 ? bots.keys() : []);

  return {
    gameStart,
    seat,
    adopt(newer) {
      engine = newer;
    },
    humans: () => humans,
    wasHelped: (player) => helped.has(player),
    play: (state, action) => (action?.type === 'tick' ? tick(state) : apply(state, action)),
    record(state) {
      try {
        return recordReplay(state, turns);
      } catch {
        return null;
      }
    },
  };
}
