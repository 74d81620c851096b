import {
  selectLives,
  selectScore,
  selectWinner,
  type Direction,
  type Engine,
  type GameState,
} from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { ReplayTurn } from '@snake/core/replay';
import { hashState } from '../game/hash-state';
import { createConfirmedGame } from '../game/confirmed-game';
import { getBotTurns, hasEnded, nextTickMs, playersOf } from '../game/play-tick';
import { MAX_PREDICTED_TICKS } from '../protocol/limits';
import type {
  GameEnd,
  Participant,
  GameSnapshot,
  Send,
  ServerMessages,
} from '../protocol/messages';

const COUNTDOWN_MS = 3000;
/** The bot that steers for someone who is away. */
const STAND_IN: RivalLevel = 'normal';
/** Someone who comes back has this long to find their snake, unless they turn it sooner. */
const HAND_BACK_MS = 2000;

export interface GameRunnerOptions {
  engine: Engine;
  number: number;
  state: GameState;
  entrants: Participant[];
  rivals: RivalLevel | null;
  /** How long after a tick falls due its turns may still come in. */
  graceMs(): number;
  broadcast: Send<ServerMessages>;
  onEnd(end: GameEnd): void;
  /** A twist threw, and the game can't go on. */
  onError(error: unknown): void;
}

/** Runs one game. Its functions take people by their id, and ignore anyone who has no snake. */
export interface GameRunner {
  readonly isOver: boolean;
  snapshot(): GameSnapshot;
  turn(id: number, tick: number, direction: Direction): void;
  standIn(id: number): void;
  handBack(id: number): void;
  /** Leaves someone's snake to its bot for good. */
  giveUp(id: number): void;
  stop(): void;
}

/** The living snake that is alone in front. */
function leaderOf(state: GameState): number | null {
  const living = playersOf(state).filter((player) => selectLives(state, player));
  const best = Math.max(...living.map((player) => selectScore(state, player)));
  const leaders = living.filter((player) => selectScore(state, player) === best);
  return leaders.length === 1 ? leaders[0]! : null;
}

export function startGameRunner(options: GameRunnerOptions): GameRunner {
  const { engine, number, entrants, broadcast } = options;
  const ledger = createConfirmedGame(engine, options.state);
  const startAt = performance.now() + COUNTDOWN_MS;
  const bots = entrants.map((entrant) => (entrant ? null : options.rivals));
  const people = new Map(entrants.flatMap((one, player) => (one ? [[one.id, player]] : [])));
  const handBackAt = new Map<number, number>();
  let end: GameEnd | null = null;
  let timer: ReturnType<typeof setTimeout>;

  function setBot(player: number | undefined, level: RivalLevel | null): void {
    if (player === undefined || end) return;
    handBackAt.delete(player);
    if (bots[player] === level) return;
    bots[player] = level;
    broadcast('bots', bots);
  }

  /** Nobody is kept waiting while bots play on. */
  function judge({ state } = ledger): GameEnd | null {
    if (hasEnded(state)) return { winner: selectWinner(state) };
    const hasPeople = [...people.values()].some((player) => selectLives(state, player));
    return hasPeople ? null : { winner: leaderOf(state) };
  }

  function letBotsTurn(): ReplayTurn[] {
    const turns = end ? [] : getBotTurns(engine, ledger.state, bots);
    ledger.addTurns(...turns);
    return turns;
  }

  function settle(): void {
    for (const [player, time] of handBackAt) if (time <= performance.now()) setBot(player, null);
    ledger.confirmTick();
    end = judge();
    broadcast('tick', [ledger.state.tick, hashState(ledger.state), letBotsTurn()]);
    if (!end) return wait();
    broadcast('end', end);
    options.onEnd(end);
  }

  function wait(): void {
    const settleAt = startAt + nextTickMs(ledger.state) + options.graceMs();
    timer = setTimeout(
      () => {
        try {
          settle();
        } catch (error) {
          options.onError(error);
        }
      },
      Math.max(0, settleAt - performance.now()),
    );
  }

  letBotsTurn();
  wait();
  return {
    get isOver() {
      return end !== null;
    },
    snapshot: () => ({
      number,
      participants: entrants,
      bots,
      startAt,
      replay: ledger.replay(),
      hash: hashState(ledger.state),
      pendingTurns: [...ledger.pendingTurns],
      end,
    }),
    turn(id, tick, direction) {
      const player = people.get(id);
      if (player === undefined || end) return;
      setBot(player, null);
      // A turn that is too late for its tick counts for the first that is still open.
      const open = ledger.state.tick;
      const counted = Math.min(Math.max(tick, open), open + MAX_PREDICTED_TICKS);
      ledger.addTurns([counted, direction, player]);
      broadcast('turn', [counted, direction, player]);
    },
    standIn: (id) => setBot(people.get(id), STAND_IN),
    handBack(id) {
      const player = people.get(id);
      if (player !== undefined) handBackAt.set(player, performance.now() + HAND_BACK_MS);
    },
    giveUp(id) {
      setBot(people.get(id), STAND_IN);
      people.delete(id);
    },
    stop: () => clearTimeout(timer),
  };
}
