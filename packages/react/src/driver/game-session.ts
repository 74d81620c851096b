import { selectTurns, type Action, type Engine, type GameState } from '@snake/core';
import { recordReplay, type Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';
import { isOnBoard } from '../players/players';
import { keepIfEqual } from '../props/equal';
import { stepWithinLimits } from '../replay/step-within-limits';
import { createBotPlayers, type BotPlayers } from './bot-players';
import { withEngine, type GameStart } from './game-start';
import type { Settings } from './options';

/** One game from its start to its end: its state, bots, ghost and recording. It has one engine. */
export interface GameSession {
  readonly start: GameStart;
  readonly bots: BotPlayers;
  state: GameState;
  /** The ghost's state at the same tick, or `null` if there is none. */
  ghost: GameState | null;
  /** Plays and records any action but a tick or a restart. */
  play(action: Action): void;
  /** Lets the bots turn, and plays a tick. If a twist throws, the game stays as it was. */
  tick(): void;
  /** Before the first tick: the same game with the same actions, built by another engine. */
  rebuild(engine: Engine, bots: Settings['bots']): GameSession;
  /** `null` if the game is past the limits of a replay. */
  getReplay(): Replay | null;
}

/** The ghost one tick later. It is `null` once its replay ends or passes a limit, or a twist throws. */
function stepGhost(start: GameStart, ghost: GameState | null): GameState | null {
  if (!ghost) return null;
  const { engine, maxWork } = start;
  return tryOrReport(() => stepWithinLimits(start.ghost!.replay, ghost, engine, maxWork)) ?? null;
}

function getGhostAtStart(start: GameStart): GameState | null {
  let ghost = start.ghost?.firstState ?? null;
  while (ghost && ghost.tick < start.state.tick) ghost = stepGhost(start, ghost);
  return ghost;
}

export function createGameSession(start: GameStart, firstBots: Settings['bots']): GameSession {
  const { engine } = start;
  const bots = createBotPlayers(start.state, firstBots);
  const turns = [...(start.savedGame?.turns ?? [])];
  const actionsBeforeFirstTick: Action[] = [];

  function reduceAndRecord(before: GameState, action: Action): GameState {
    const state = engine.reduce(before, action);
    if (state !== before && action.type === 'turn') {
      turns.push([state.tick, action.direction, action.player ?? 0]);
    }
    return state;
  }

  /** Every bot sees the same state, so none can react to another's turn. */
  function playBotTurns(seen: GameState): GameState {
    let state = seen;
    bots.markPlayed();
    for (const [player, bot] of bots.list()) {
      if (!isOnBoard(seen, player) || selectTurns(seen, player).length) continue;
      tryOrReport(() => {
        const direction = bot(seen, player, engine);
        state = reduceAndRecord(state, { type: 'turn', direction, player });
      });
    }
    return state;
  }

  const session: GameSession = {
    start,
    bots,
    state: start.state,
    ghost: getGhostAtStart(start),
    play(action) {
      session.state = reduceAndRecord(session.state, action);
      if (session.state.tick === 0) actionsBeforeFirstTick.push(action);
    },
    tick() {
      const turnCount = turns.length;
      try {
        session.state = reduceAndRecord(playBotTurns(session.state), { type: 'tick' });
      } catch (error) {
        // The bots' turns were not played, so they must not be in the replay.
        turns.length = turnCount;
        throw error;
      }
      session.ghost = stepGhost(start, session.ghost);
    },
    rebuild(newEngine, newBots) {
      const rebuilt = createGameSession(withEngine(start, newEngine), newBots);
      actionsBeforeFirstTick.forEach(rebuilt.play);
      // With an inline twist this runs after every render. A new state would cause another render.
      rebuilt.state = keepIfEqual(session.state, rebuilt.state);
      return rebuilt;
    },
    getReplay() {
      try {
        return recordReplay(session.state, turns);
      } catch {
        return null;
      }
    },
  };
  return session;
}
