import { selectHasEnded, type Direction, type Engine, type GameState } from '@snake/core';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import { hashState } from '../game/hash-state';
import { restoreConfirmedGame } from '../game/confirmed-game';
import { nextTickMs } from '../game/play-tick';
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
/** After a stall in the connection, more turns than this would exceed the server's rate limit. */
const MAX_UNCONFIRMED = 12;

/** A room's game as this client displays it. */
export interface DisplayedGame extends Pick<GameSnapshot, 'number' | 'participants'> {
  state: GameState;
  /** The snake that this client steers. */
  player: number | null;
  /** The seconds left before it starts. */
  count: number;
  end: (GameEnd & { replay: Replay<string> }) | null;
}

interface PredictorOptions {
  engine: Engine;
  snapshot: GameSnapshot;
  player: number | null;
  serverTime(): number | undefined;
  send: Send<ClientMessages>;
  onChange(game: DisplayedGame): void;
  /** Called if a twist throws, which stops the predictor. */
  onError(error: unknown): void;
}

/** Plays one game ahead of the server, from a snapshot. After a hash mismatch it asks for a new one. */
export interface Predictor {
  handlers: Pick<Handlers<ServerMessages>, 'turn' | 'tick' | 'bots' | 'end'>;
  turn(direction: Direction): void;
  /** Continues, if it was waiting for a message from the server. */
  resume(): void;
  replay(): Replay<string>;
  stop(): void;
}

/** Returns `undefined` if this engine plays the snapshot differently from the server's. */
export function startPredictor(options: PredictorOptions): Predictor | undefined {
  const { engine, snapshot, player, serverTime, send } = options;
  const confirmed = restoreConfirmedGame(engine, snapshot.replay);
  if (hashState(confirmed.state) !== snapshot.hash) return;
  confirmed.addTurns(...snapshot.pendingTurns);

  const unconfirmed: ReplayTurn[] = [];
  let { bots } = snapshot;
  let displayed: DisplayedGame = {
    number: snapshot.number,
    participants: snapshot.participants,
    state: confirmed.state,
    player,
    count: 0,
    end: null,
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function display(changes: Partial<DisplayedGame>): void {
    displayed = { ...displayed, ...changes };
    options.onChange(displayed);
  }

  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
  }

  function catchErrors<Args extends unknown[]>(
    work: (...args: Args) => void,
  ): (...args: Args) => void {
    return (...args) => {
      try {
        work(...args);
      } catch (error) {
        stop();
        options.onError(error);
      }
    };
  }

  function predictAt(timeMs: number): GameState {
    const own = unconfirmed.map(([tick, ...turn]): ReplayTurn => [
      Math.max(tick, confirmed.state.tick),
      ...turn,
    ]);
    const others = bots.map((bot, snake) => (snake === player && own.length ? null : bot));
    return predictState(
      {
        engine,
        confirmed: confirmed.state,
        turns: [...confirmed.pendingTurns, ...own],
        bots: others,
        player,
      },
      timeMs,
    );
  }

  /** A wrong prediction is corrected on the next tick, so that a snake's animation never jumps. */
  function advance(): void {
    timer = undefined;
    const now = serverTime();
    if (now === undefined || selectHasEnded(confirmed.state)) return;
    const timeMs = now - snapshot.startAt;
    if (timeMs < 0 && confirmed.state.status === 'ready') {
      timer = setTimeout(catchErrors(advance), -timeMs % SECOND_MS);
      return display({ count: Math.ceil(-timeMs / SECOND_MS) });
    }
    const state = predictAt(timeMs);
    if (nextTickMs(state) > timeMs) {
      timer = setTimeout(catchErrors(advance), Math.ceil(nextTickMs(state) - timeMs));
    }
    if (state.tick > displayed.state.tick || displayed.state.status === 'ready')
      display({ state, count: 0 });
  }

  function resume(): void {
    if (!isStopped && timer === undefined) catchErrors(advance)();
  }

  function finish(end: GameEnd): void {
    stop();
    display({ state: confirmed.state, count: 0, end: { ...end, replay: confirmed.replay() } });
  }

  function confirmTick([tick, hash, botTurns]: ServerMessages['tick']): void {
    if (isStopped) return;
    confirmed.confirmTick();
    confirmed.addTurns(...botTurns);
    if (confirmed.state.tick === tick && hashState(confirmed.state) === hash) return resume();
    stop();
    send('sync', null);
  }

  function turn(direction: Direction): void {
    if (isStopped || player === null || unconfirmed.length === MAX_UNCONFIRMED) return;
    // A turn would start the game, so one that is made in the countdown isn't displayed yet.
    const isCounting = displayed.state.status === 'ready';
    const before = isCounting ? predictAt(0) : displayed.state;
    const state = engine.reduce(before, { type: 'turn', direction, player });
    if (state === before) return;
    unconfirmed.push([state.tick, direction, player]);
    send('turn', [state.tick, direction]);
    if (!isCounting) display({ state });
    resume();
  }

  if (snapshot.end) finish(snapshot.end);
  else display({});
  resume();
  return {
    handlers: {
      turn(accepted) {
        confirmed.addTurns(accepted);
        if (accepted[2] === player) unconfirmed.shift();
        resume();
      },
      tick: catchErrors(confirmTick),
      bots: (next) => (bots = next),
      end: (end) => isStopped || finish(end),
    },
    turn,
    resume,
    replay: confirmed.replay,
    stop,
  };
}
