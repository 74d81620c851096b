import type { Direction, Engine, GameState } from '@snake/core';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import { hashState } from '../game/hash-state';
import { restoreConfirmedGame } from '../game/confirmed-game';
import { hasEnded, nextTickMs } from '../game/play-tick';
import type {
  GameEnd,
  Handlers,
  GameSnapshot,
  Send,
  ServerMessages,
  ClientMessages,
} from '../protocol/messages';
import { predictState } from './predict-state';

const SECOND_MS = 1000;
/** On a line that has stalled, more would arrive in a burst that the server refuses. */
const MAX_UNCONFIRMED = 12;

/** A game as a screen shows it. */
export interface DisplayedGame extends Pick<GameSnapshot, 'number' | 'participants'> {
  state: GameState;
  /** The snake that is steered here. */
  player: number | null;
  /** The seconds left before it starts. */
  count: number;
  end: (GameEnd & { replay: Replay<string> }) | null;
}

export interface PredictorOptions {
  engine: Engine;
  snapshot: GameSnapshot;
  player: number | null;
  serverTime(): number | undefined;
  send: Send<ClientMessages>;
  show(shown: DisplayedGame): void;
  /** A twist threw, and the game can't be followed. */
  onError(error: unknown): void;
}

/** Follows one game from where a `Match` leaves off. If it falls out of step, it asks for another. */
export interface Predictor {
  handlers: Pick<Handlers<ServerMessages>, 'turn' | 'tick' | 'bots' | 'end'>;
  turn(direction: Direction): void;
  /** Moves on, if it was waiting for something that may now have come. */
  resume(): void;
  replay(): Replay<string>;
  stop(): void;
}

/** There is none if this engine doesn't play the game as the server's does. */
export function startPredictor(options: PredictorOptions): Predictor | undefined {
  const { engine, snapshot, player, serverTime, send } = options;
  const confirmed = restoreConfirmedGame(engine, snapshot.replay);
  if (hashState(confirmed.state) !== snapshot.hash) return;
  confirmed.addTurns(...snapshot.pendingTurns);

  const unconfirmed: ReplayTurn[] = [];
  let { bots } = snapshot;
  let shown: DisplayedGame = {
    number: snapshot.number,
    participants: snapshot.participants,
    state: confirmed.state,
    player,
    count: 0,
    end: null,
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function show(changes: Partial<DisplayedGame>): void {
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
    const settled = confirmed.state;
    const own = unconfirmed.map(([tick, ...turn]): ReplayTurn => [
      Math.max(tick, settled.tick),
      ...turn,
    ]);
    const others = bots.map((bot, snake) => (snake === player && own.length ? null : bot));
    return predictState(
      {
        engine,
        confirmed: settled,
        turns: [...confirmed.pendingTurns, ...own],
        bots: others,
        player,
      },
      timeMs,
    );
  }

  /** Corrections wait for the next tick, so that they never break a glide. */
  function advance(): void {
    timer = undefined;
    const now = serverTime();
    if (now === undefined || hasEnded(confirmed.state)) return;
    const timeMs = now - snapshot.startAt;
    if (timeMs < 0 && confirmed.state.status === 'ready') {
      timer = setTimeout(guarded(advance), -timeMs % SECOND_MS);
      return show({ count: Math.ceil(-timeMs / SECOND_MS) });
    }
    const state = guess(timeMs);
    if (nextTickMs(state) > timeMs) {
      timer = setTimeout(guarded(advance), Math.ceil(nextTickMs(state) - timeMs));
    }
    if (state.tick > shown.state.tick || shown.state.status === 'ready') show({ state, count: 0 });
  }

  function resume(): void {
    if (!isStopped && timer === undefined) guarded(advance)();
  }

  function finish(end: GameEnd): void {
    stop();
    show({ state: confirmed.state, count: 0, end: { ...end, replay: confirmed.replay() } });
  }

  function settle([tick, hash, botTurns]: ServerMessages['tick']): void {
    if (isStopped) return;
    confirmed.confirmTick();
    confirmed.addTurns(...botTurns);
    if (confirmed.state.tick === tick && hashState(confirmed.state) === hash) return resume();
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
    resume();
  }

  if (snapshot.end) finish(snapshot.end);
  else show({});
  resume();
  return {
    handlers: {
      turn(accepted) {
        confirmed.addTurns(accepted);
        if (accepted[2] === player) unconfirmed.shift();
        resume();
      },
      tick: guarded(settle),
      bots: (next) => (bots = next),
      end: (end) => isStopped || finish(end),
    },
    turn,
    resume,
    replay: confirmed.replay,
    stop,
  };
}
