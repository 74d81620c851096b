import {
  selectHasEnded,
  selectLives,
  selectWinner,
  type Direction,
  type Engine,
  type GameState,
} from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { ReplayTurn } from '@snake/core/replay';
import { createConfirmedGame } from '../game/confirmed-game';
import { hashState } from '../game/hash-state';
import { getBotTurns, nextTickMs } from '../game/play-tick';
import { MAX_PREDICTED_TICKS } from '../protocol/limits';
import type {
  GameEnd,
  GameSnapshot,
  Participant,
  Send,
  ServerMessages,
} from '../protocol/messages';
import { RoomException } from '../protocol/room-error';
import { createGameBudget, runWithinBudget } from './work-budget';

const COUNTDOWN_MS = 3000;
/** The level of the bot that steers for someone who is away. */
const SUBSTITUTE_LEVEL: RivalLevel = 'normal';
/** After someone returns, the bot steers for this much longer, or until they turn. */
const HANDOVER_MS = 2000;
/** Far more than a real client can have ahead of the confirmed tick. Further turns are ignored. */
const MAX_PENDING_TURNS = 4 * MAX_PREDICTED_TICKS;

interface GameRunnerOptions {
  engine: Engine;
  number: number;
  state: GameState;
  participants: Participant[];
  rivals: RivalLevel | null;
  /** How long after a tick is due the server still waits for its turns. */
  getGraceMs(): number;
  broadcast: Send<ServerMessages>;
  onEnd(end: GameEnd): void;
  /** Called if a twist throws, which stops the game. */
  onError(error: unknown): void;
}

/** Runs one game on the server. Its functions take a member's id, and ignore one who has no snake. */
export interface GameRunner {
  readonly isOver: boolean;
  snapshot(): GameSnapshot;
  turn(id: number, tick: number, direction: Direction): void;
  /** Lets a bot steer for someone who is away. */
  substitute(id: number): void;
  /** Gives the snake back to someone who has returned. */
  restore(id: number): void;
  /** Leaves the snake of someone who has left to a bot. */
  abandon(id: number): void;
  /** Ends the game now, with no winner. */
  stop(): void;
  /** Stops the timer, and tells nobody. */
  dispose(): void;
}

export function startGameRunner(options: GameRunnerOptions): GameRunner {
  const { engine, number, participants, broadcast } = options;
  const confirmed = createConfirmedGame(engine, options.state);
  const budget = createGameBudget();
  const startAt = performance.now() + COUNTDOWN_MS;
  const bots = participants.map((person) => (person ? null : options.rivals));
  const playerById = new Map(
    participants.flatMap((person, player) => (person ? [[person.id, player]] : [])),
  );
  const handoverTimes = new Map<number, number>();
  let end: GameEnd | null = null;
  let timer: ReturnType<typeof setTimeout>;

  function setBot(player: number | undefined, level: RivalLevel | null): void {
    if (player === undefined || end) return;
    handoverTimes.delete(player);
    if (bots[player] === level) return;
    bots[player] = level;
    broadcast('bots', bots);
  }

  /** A game also ends once every person is out, so that nobody has to wait for the bots. */
  function findEnd({ state } = confirmed): GameEnd | undefined {
    if (selectHasEnded(state)) return { winner: selectWinner(state), reason: 'finished' };
    const hasPeople = [...playerById.values()].some((player) => selectLives(state, player));
    return hasPeople ? undefined : { winner: null, reason: 'only-bots' };
  }

  function dispose(): void {
    clearTimeout(timer);
    budget.release();
  }

  function finish(result: GameEnd): void {
    dispose();
    end = result;
    broadcast('end', end);
    options.onEnd(end);
  }

  /** The bots get what is left of the task's budget after the tick's own work. */
  function addBotTurns(tickWork = 0): ReplayTurn[] {
    const askBots = (): ReplayTurn[] => getBotTurns(engine, confirmed.state, bots);
    const { value: turns, work } = runWithinBudget(askBots, tickWork);
    budget.spend(tickWork + work);
    confirmed.addTurns(...turns);
    return turns;
  }

  function sendFirstBotTurns(): void {
    for (const turn of addBotTurns()) broadcast('turn', turn);
    scheduleTick();
  }

  function playTick(): void {
    for (const [player, time] of handoverTimes) if (time <= performance.now()) setBot(player, null);
    const { work } = runWithinBudget(confirmed.confirmTick);
    const result = findEnd();
    let botTurns: ReplayTurn[] = [];
    try {
      if (!result) botTurns = addBotTurns(work);
    } finally {
      // The tick has been played, so the clients need it even if the game is over its budget.
      broadcast('tick', [confirmed.state.tick, hashState(confirmed.state), botTurns]);
    }
    if (result) return finish(result);
    scheduleTick();
  }

  function schedule(task: () => void, delayMs: number): void {
    timer = setTimeout(() => {
      try {
        task();
      } catch (error) {
        if (!(error instanceof RoomException)) return options.onError(error);
        broadcast('refused', error.toJSON());
        finish({ winner: null, reason: 'too-dear' });
      }
    }, delayMs);
  }

  function scheduleTick(): void {
    const dueAt = startAt + nextTickMs(confirmed.state) + options.getGraceMs();
    schedule(playTick, Math.max(0, dueAt - performance.now()));
  }

  // Not at once, because setting up the board has just used a whole task's budget.
  schedule(sendFirstBotTurns, 0);
  return {
    get isOver() {
      return end !== null;
    },
    snapshot: () => ({
      number,
      participants,
      bots,
      startAt,
      replay: confirmed.replay(),
      hash: hashState(confirmed.state),
      pendingTurns: [...confirmed.pendingTurns],
      end,
    }),
    turn(id, wantedTick, direction) {
      const player = playerById.get(id);
      if (player === undefined || end) return;
      const pending = confirmed.pendingTurns.filter((turn) => turn[2] === player);
      if (pending.length >= MAX_PENDING_TURNS) return;
      setBot(player, null);
      // A turn that arrives after its tick was confirmed applies to the next tick.
      const next = confirmed.state.tick;
      const tick = Math.min(Math.max(wantedTick, next), next + MAX_PREDICTED_TICKS);
      confirmed.addTurns([tick, direction, player]);
      broadcast('turn', [tick, direction, player]);
    },
    substitute: (id) => setBot(playerById.get(id), SUBSTITUTE_LEVEL),
    restore(id) {
      const player = playerById.get(id);
      if (player !== undefined) handoverTimes.set(player, performance.now() + HANDOVER_MS);
    },
    abandon(id) {
      setBot(playerById.get(id), SUBSTITUTE_LEVEL);
      playerById.delete(id);
    },
    stop() {
      if (!end) finish({ winner: null, reason: 'stopped' });
    },
    dispose,
  };
}
