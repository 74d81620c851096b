import { selectScore, selectTickMs, type Action, type Engine, type GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';
import { keepIfEqual } from '../props/equal';
import { createGameStore, type GameStore, type DriverState } from '../store/game-store';
import { ALL_ACTIONS, type LocalPlayers } from '../store/ui-state';
import { createBestScores } from './best-scores';
import { hold, setsGoing, type Count } from './countdown';
import { placeGhost, stepGhost } from './ghost';
import { createCallbackQueue } from './callback-queue';
import { startFromReplay, restartFrom, type GameStart } from './game-start';
import type { Settings } from './options';
import { createGameSession } from './game-session';
import { stepOnInput } from './step-on-input';

export interface UncontrolledDriver {
  store: GameStore;
  /** Takes the newest options. */
  configure(gameStart: GameStart, settings: Settings): void;
  load(replay: Replay<string>): void;
  getReplay(): Replay | null;
  /** Takes a second off the count, and sets the game going if that was the last. */
  countDown(): void;
  /** Picks up a best score from another tab. */
  reloadBest(): void;
}

/** Plays one game after another into a store. Creating it has no side effects. */
export function createUncontrolledDriver(
  gameStart: GameStart,
  settings: Settings,
): UncontrolledDriver {
  let isMounted = false;
  /** The last opening from the options that a game has been begun under. */
  let used = gameStart;
  let session = createGameSession(gameStart, settings.bots);
  let localPlayers = getLocalPlayers();
  let count: Count | undefined;
  const bestScores = createBestScores();
  const callbacks = createCallbackQueue(() => settings);
  const store = createGameStore(toDriverState(gameStart.state, placeGhost(gameStart)), dispatch);
  const getState = (): GameState => store.getState().state;

  function getLocalPlayers(): LocalPlayers {
    const stepsOnInput = settings.stepOnInput ?? false;
    return {
      humans: session.humans(),
      defaultPlayer: 0,
      can: ALL_ACTIONS,
      stepOnInput: stepsOnInput,
    };
  }

  function toDriverState(state: GameState, ghost = store.getState().ghost): DriverState {
    const you = localPlayers.humans[0] ?? 0;
    const score = session.wasHelped(you) ? 0 : selectScore(state, you);
    return {
      state,
      engine: session.gameStart.engine,
      ghost,
      tickMs: selectTickMs(state) / (settings.timeScale ?? 1),
      localPlayers,
      countdown: count?.seconds,
      // Storage waits until after mounting, so that server and client markup agree.
      best: isMounted ? bestScores.raise(state.options, settings.storageKey, score) : 0,
    };
  }

  /** Twists written inline are new on every render, and a game takes the newest as it begins. */
  function newestEngine(): Engine {
    return settings.engine ?? gameStart.engine;
  }

  function begin(next: GameStart, shouldStart = false, secondsLeft = 0): void {
    used = gameStart;
    const starter = { type: next.state.status === 'paused' ? 'resume' : 'start' } as const;
    const isCounted = secondsLeft > 0 && setsGoing(next.state, starter);
    count = isCounted ? { seconds: secondsLeft, held: [starter] } : undefined;
    session = createGameSession(next, settings.bots);
    localPlayers = getLocalPlayers();
    const state = shouldStart ? session.play(next.state, { type: 'start' }) : next.state;
    callbacks.queueStatusChange(getState(), state);
    store.updateWithNewGame(toDriverState(state, placeGhost(next)));
    callbacks.flush();
  }

  function act(...actions: Action[]): void {
    const before = getState();
    const state = actions.reduce(session.play, before);
    if (state === before) return;
    callbacks.queueStatusChange(before, state);
    store.update(toDriverState(state));
    callbacks.flush();
  }

  function tick(): void {
    const { state: before, ghost } = store.getState();
    if (before.status !== 'playing') return;
    const state = tryOrReport(() => session.play(before, { type: 'tick' }));
    // A twist threw, and would again on the next tick.
    if (!state) return act({ type: 'pause' });
    callbacks.queueTick(before, state, session);
    store.update(toDriverState(state, stepGhost(session.gameStart, ghost)));
    callbacks.flush();
  }

  function restart(seed: number | string | undefined): void {
    begin(
      used !== gameStart && seed === undefined
        ? gameStart
        : restartFrom({ ...gameStart, engine: newestEngine() }, seed),
    );
  }

  /** Begins a count with an action, or holds it for the end of one. Returns whether it did either. */
  function defer(action: Action): boolean {
    const { state, ui } = store.getState();
    // Nothing moves by itself in turn-based play, so there is nothing to get ready for.
    const seconds = ui.isTurnBased ? 0 : settings.countdown;
    if (!count && !(seconds && setsGoing(state, action))) return false;
    // A bad action throws now, to whoever sent it.
    session.gameStart.engine.reduce(state, action);
    count = count ? hold(count, action) : { seconds: seconds!, held: [action] };
    refresh();
    return true;
  }

  function dispatch(action: Action): void {
    ensureMounted();
    if (action?.type === 'tick') return tick();
    if (action?.type === 'restart') return restart(action.seed);
    if (defer(action)) return;
    act(action);
    if (action.type === 'turn') stepOnInput(store, action.direction, action.player);
  }

  /** A child's effect can come before the one that configures the driver. */
  function ensureMounted(): void {
    if (isMounted) return;
    isMounted = true;
    if (settings.autoStart) dispatch({ type: 'start' });
  }

  function refresh(): void {
    store.update(toDriverState(getState()));
  }

  return {
    store,
    configure(newGameStart, newSettings) {
      gameStart = newGameStart;
      settings = newSettings;
      ensureMounted();
      const { tick, status } = getState();
      if (used !== gameStart && tick === 0)
        return begin(gameStart, status === 'playing', count?.seconds);
      if (tick === 0) session.adopt(newestEngine());
      session.seat(settings.bots);
      localPlayers = keepIfEqual(localPlayers, getLocalPlayers());
      refresh();
    },
    load(replay) {
      ensureMounted();
      begin(startFromReplay(newestEngine(), replay, gameStart.race));
    },
    getReplay: () => session.record(getState()),
    countDown() {
      const { seconds, held } = count!;
      count = seconds > 1 ? { seconds: seconds - 1, held } : undefined;
      if (count) refresh();
      else act(...held);
    },
    reloadBest() {
      bestScores.reload();
      refresh();
    },
  };
}
