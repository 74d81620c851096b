import { selectHasEnded, selectTickMs, type Action, type Engine } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';
import { getMainPlayer } from '../players/players';
import { isSameEngine } from '../props/is-same-engine';
import { createGameStore, type DriverState, type GameStore } from '../store/game-store';
import { createBestScores, getEarnedScore } from './best-scores';
import { createCallbackQueue } from './callback-queue';
import { createCountdown, startsPlay } from './countdown';
import { createGameSession } from './game-session';
import { restartFrom, startFromReplay, withEngine, type GameStart } from './game-start';
import { resolveAllowedActions, type Settings } from './options';
import { stepOnInput } from './step-on-input';

/** What `useSnakeGame` passes to its driver after each render. */
interface DriverConfig extends Settings {
  engine: Engine;
  /** Changes identity when the rules, the saved game or the ghost change. */
  gameStart: GameStart;
  /** Whether a board with `fill` chose the size of `gameStart`. */
  isFilling: boolean;
}

/** Runs the games of `useSnakeGame`, and writes them to a store. */
export interface UncontrolledDriver {
  store: GameStore;
  configure(config: DriverConfig): void;
  load(replay: Replay<string>): void;
  getReplay(): Replay | null;
  /** Takes one second off the countdown, and starts play after the last. */
  passSecond(): void;
  /** Reads the best score from storage again, after another tab has changed it. */
  reloadBest(): void;
}

/** Creating a driver has no side effects. */
export function createUncontrolledDriver(
  config: DriverConfig,
  requestGridSize: GameStore['requestGridSize'],
): UncontrolledDriver {
  let isMounted = false;
  let session = createGameSession(config.gameStart, config.bots);
  /** What `config.gameStart` was when the session began. */
  let appliedStart = config.gameStart;
  const countdown = createCountdown();
  const bestScores = createBestScores();
  const callbacks = createCallbackQueue(() => config);
  const store = createGameStore(getDriverState(), { dispatch, requestGridSize });

  function getDriverState(): DriverState {
    const { state, ghost, bots, start } = session;
    const humans = bots.getHumans();
    const player = getMainPlayer(humans);
    const score = bots.hasPlayedFor(player) ? 0 : getEarnedScore(state, player);
    const can = resolveAllowedActions(config.can);
    // A saved game opens paused, and needs a resume button even if it can't be paused again.
    can.pause ||= state.status === 'paused' && !countdown.getSeconds();
    return {
      state,
      ghost,
      engine: start.engine,
      tickMs: selectTickMs(state) / (config.timeScale ?? 1),
      localPlayers: { humans, can, names: config.names, stepOnInput: config.stepOnInput ?? false },
      countdown: countdown.getSeconds(),
      // Storage is read only after mounting, so that the server's markup and the client's agree.
      best: isMounted ? bestScores.raise(state.options, config.storageKey, score) : 0,
    };
  }

  function updateStore(): void {
    store.update(getDriverState());
    callbacks.flush();
  }

  function beginGame(start: GameStart, isPlaying = false, countdownSeconds = 0): void {
    const before = session.state;
    appliedStart = config.gameStart;
    session = createGameSession(start, config.bots);
    const action = { type: start.state.status === 'paused' ? 'resume' : 'start' } as const;
    countdown.start(startsPlay(start.state, action) ? countdownSeconds : 0, action);
    if (isPlaying) session.play({ type: 'start' });
    callbacks.queueStatusChange(before, session.state);
    store.updateWithNewGame(getDriverState());
    callbacks.flush();
  }

  function play(...actions: Action[]): void {
    const before = session.state;
    actions.forEach(session.play);
    callbacks.queueStatusChange(before, session.state);
    updateStore();
  }

  function tick(): void {
    const before = session.state;
    if (before.status !== 'playing') return;
    tryOrReport(session.tick);
    // A twist threw, and would throw again on the next tick.
    if (session.state === before) return play({ type: 'pause' });
    callbacks.queueTick(before, session);
    updateStore();
  }

  function restart(seed: number | string | undefined): void {
    const { gameStart, engine } = config;
    const isPending = gameStart !== appliedStart && seed === undefined;
    beginGame(isPending ? withEngine(gameStart, engine) : restartFrom(gameStart, engine, seed));
  }

  /** Gives an action to the countdown, if one is running or should begin. Returns whether it did. */
  function passToCountdown(action: Action): boolean {
    const isRunning = countdown.getSeconds() > 0;
    // Nothing moves by itself in turn-based play, so it needs no countdown.
    const seconds = store.getState().ui.isTurnBased ? 0 : (config.countdown ?? 0);
    if (!isRunning && !(seconds && startsPlay(session.state, action))) return false;
    // An invalid action throws now, to its sender, and not later in a timer.
    session.start.engine.reduce(session.state, action);
    if (isRunning) countdown.receive(action);
    else countdown.start(seconds, action);
    updateStore();
    return true;
  }

  function dispatch(action: Action): void {
    ensureMounted();
    if (action?.type === 'tick') return tick();
    if (action?.type === 'restart') return restart(action.seed);
    if (action?.type === 'pause' && config.can?.pause === false) return;
    if (passToCountdown(action)) return;
    play(action);
    if (action.type === 'turn') stepOnInput(store, action.direction, action.player);
  }

  /** A child's effect can dispatch before the effect that calls `configure` has run. */
  function ensureMounted(): void {
    if (isMounted) return;
    isMounted = true;
    if (config.autoStart) dispatch({ type: 'start' });
  }

  /** A game of bots follows its board's size at once. A human's game keeps its size until it ends. */
  function shouldResize(): boolean {
    const [now, next] = [session.state.options, config.gameStart.state.options];
    const isOtherSize = now.cols !== next.cols || now.rows !== next.rows;
    return (
      config.isFilling &&
      isOtherSize &&
      !session.bots.getHumans().length &&
      !selectHasEnded(session.state)
    );
  }

  /** New rules and a new engine apply at once before the first tick, and later on a restart. */
  function configure(newConfig: DriverConfig): void {
    config = newConfig;
    ensureMounted();
    const { gameStart, engine, bots } = config;
    const { tick, status } = session.state;
    session.bots.assign(bots);
    if (gameStart !== appliedStart && (tick === 0 || shouldResize())) {
      return beginGame(withEngine(gameStart, engine), status === 'playing', countdown.getSeconds());
    }
    if (tick === 0 && !isSameEngine(engine, session.start.engine)) {
      session = session.rebuild(engine, bots);
    }
    updateStore();
  }

  return {
    store,
    configure,
    load(replay) {
      ensureMounted();
      beginGame(startFromReplay(config.engine, replay, config));
    },
    getReplay: () => session.getReplay(),
    passSecond: () => play(...countdown.passSecond()),
    reloadBest() {
      bestScores.reload();
      updateStore();
    },
  };
}
