import type { Direction, Engine, GameState } from '@snake/core';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import { hashOf } from '../game/hash';
import { reopenLedger } from '../game/ledger';
import { hasEnded, nextTickMs } from '../game/play-tick';
import type { End, Handlers, Match, Send, ToClient, ToServer } from '../protocol/messages';
import { predict } from './predict';

const SECOND_MS = 1000;
/** On a line that has stalled, more would arrive in a burst that the server refuses. */
const MAX_UNCONFIRMED = 12;

/** A game as a screen shows it. */
export interface Shown extends Pick<Match, 'number' | 'entrants'> {
  state: GameState;
  /** The snake that is steered here. */
  player: number | null;
  /** The seconds left before it starts. */
  count: number;
  end: (End & { replay: Replay<string> }) | null;
}

export interface FollowerOptions {
  engine: Engine;
  match: Match;
  player: number | null;
  serverTime(): number | undefined;
  send: Send<ToServer>;
  show(shown: Shown): void;
  /** A twist threw, and the game can't be followed. */
  onError(error: unknown): void;
}

/** Follows one game from where a `Match` leaves off. If it falls out of step, it asks for another. */
export interface Follower {
  handlers: Pick<Handlers<ToClient>, 'turn' | 'tick' | 'bots' | 'end'>;
  turn(direction: Direction): void;
  /** Moves on, if it was waiting for something that may now have come. */
  nudge(): void;
  replay(): Replay<string>;
  stop(): void;
}

/** There is none if this engine doesn't play the game as the server's does. */
export function startFollower(options: FollowerOptions): Follower | undefined {
  const { engine, match, player, serverTime, send } = options;
  const ledger = reopenLedger(engine, match.replay);
  if (hashOf(ledger.state) !== match.hash) return;
  ledger.add(...match.waiting);

  const unconfirmed: ReplayTurn[] = [];
  let { bots } = match;
  let shown: Shown = {
    number: match.number,
    entrants: match.entrants,
    state: ledger.state,
    player,
    count: 0,
    end: null,
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function show(changes: Partial<Shown>): void {
    shown = { ...shown, ...changes };
    options.show(shown);
  }

  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
  }

  function guarded<Args extends unknown[]>(work: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      try {
        work(...args);
      } catch (error) {
        stop();
        options.onError(error);
      }
    };
  }

  function guess(timeMs: number): GameState {
    const settled = ledger.state;
    const own = unconfirmed.map(([tick, ...turn]): ReplayTurn => [
      Math.max(tick, settled.tick),
      ...turn,
    ]);
    const others = bots.map((bot, snake) => (snake === player && own.length ? null : bot));
    return predict(
      { engine, settled, turns: [...ledger.waiting, ...own], bots: others, player },
      timeMs,
    );
  }

  /** Corrections wait for the next tick, so that they never break a glide. */
  function advance(): void {
    timer = undefined;
    const now = serverTime();
    if (now === undefined || hasEnded(ledger.state)) return;
    const timeMs = now - match.startAt;
    if (timeMs < 0 && ledger.state.status === 'ready') {
      timer = setTimeout(guarded(advance), -timeMs % SECOND_MS);
      return show({ count: Math.ceil(-timeMs / SECOND_MS) });
    }
    const state = guess(timeMs);
    if (nextTickMs(state) > timeMs) {
      timer = setTimeout(guarded(advance), Math.ceil(nextTickMs(state) - timeMs));
    }
    if (state.tick > shown.state.tick || shown.state.status === 'ready') show({ state, count: 0 });
  }

  function nudge(): void {
    if (!isStopped && timer === undefined) guarded(advance)();
  }

  function finish(end: End): void {
    stop();
    show({ state: ledger.state, count: 0, end: { ...end, replay: ledger.replay() } });
  }

  function settle([tick, hash, botTurns]: ToClient['tick']): void {
    if (isStopped) return;
    ledger.settle();
    ledger.add(...botTurns);
    if (ledger.state.tick === tick && hashOf(ledger.state) === hash) return nudge();
    stop();
    send('sync', null);
  }

  function turn(direction: Direction): void {
    if (isStopped || player === null || unconfirmed.length === MAX_UNCONFIRMED) return;
    // A turn would start the game, so one that is made in the countdown isn't shown yet.
    const isCounting = shown.state.status === 'ready';
    const before = isCounting ? guess(0) : shown.state;
    const state = engine.reduce(before, { type: 'turn', direction, player });
    if (state === before) return;
    unconfirmed.push([state.tick, direction, player]);
    send('turn', [state.tick, direction]);
    if (!isCounting) show({ state });
    nudge();
  }

  if (match.end) finish(match.end);
  else show({});
  nudge();
  return {
    handlers: {
      turn(confirmed) {
        ledger.add(confirmed);
        if (confirmed[2] === player) unconfirmed.shift();
        nudge();
      },
      tick: guarded(settle),
      bots: (next) => (bots = next),
      end: (end) => isStopped || finish(end),
    },
    turn,
    nudge,
    replay: ledger.replay,
    stop,
  };
}
