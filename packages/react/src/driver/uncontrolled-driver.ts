import { selectScore, selectTickMs, type Action, type Engine, type GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { attempt } from '../dom/attempt';
import { keepIfEqual } from '../props/equal';
import { createGameStore, type GameStore, type Showing } from '../store/game-store';
import { ALL_OFFERS, type Seating } from '../store/overview';
import { createBestKeeper } from './best-scores';
import { hold, setsGoing, type Count } from './countdown';
import { placeGhost, stepGhost } from './ghost';
import { createNotices } from './notices';
import { openSaved, reopen, type Opening } from './opening';
import type { Settings } from './options';
import { createRound } from './round';
import { stepOnInput } from './step-on-input';

export interface UncontrolledDriver {
  store: GameStore;
  /** Takes the newest options. */
  configure(opening: Opening, settings: Settings): void;
  load(replay: Replay<string>): void;
  getReplay(): Replay | null;
  /** Takes a second off the count, and sets the game going if that was the last. */
  countDown(): void;
  /** Picks up a best score from another tab. */
  reloadBest(): void;
}

/** Plays one game after another into a store. Creating it has no side effects. */
export function createUncontrolledDriver(opening: Opening, settings: Settings): UncontrolledDriver {
  let isMounted = false;
  /** The last opening from the options that a game has been begun under. */
  let used = opening;
  let round = createRound(opening, settings.bots);
  let seating = findSeating();
  let count: Count | undefined;
  const bests = createBestKeeper();
  const notices = createNotices(() => settings);
  const store = createGameStore(toShowing(opening.state, placeGhost(opening)), dispatch);
  const getState = (): GameState => store.getState().state;

  function findSeating(): Seating {
    const stepsOnInput = settings.stepOnInput ?? false;
    return { people: round.people(), defaultPlayer: 0, can: ALL_OFFERS, stepOnInput: stepsOnInput };
  }

  function toShowing(state: GameState, ghost = store.getState().ghost): Showing {
    const you = seating.people[0] ?? 0;
    const score = round.wasHelped(you) ? 0 : selectScore(state, you);
    return {
      state,
      engine: round.opening.engine,
      ghost,
      tickMs: selectTickMs(state) / (settings.timeScale ?? 1),
      seating,
      count: count?.seconds,
      // Storage waits until after mounting, so that server and client markup agree.
      best: isMounted ? bests.raise(state.options, settings.storageKey, score) : 0,
    };
  }

  /** Twists written inline are new on every render, and a game takes the newest as it begins. */
  function newestEngine(): Engine {
    return settings.engine ?? opening.engine;
  }

  function begin(next: Opening, shouldStart = false, secondsLeft = 0): void {
    used = opening;
    const starter = { type: next.state.status === 'paused' ? 'resume' : 'start' } as const;
    const isCounted = secondsLeft > 0 && setsGoing(next.state, starter);
    count = isCounted ? { seconds: secondsLeft, held: [starter] } : undefined;
    round = createRound(next, settings.bots);
    seating = findSeating();
    const state = shouldStart ? round.play(next.state, { type: 'start' }) : next.state;
    notices.noteStatus(getState(), state);
    store.showNew(toShowing(state, placeGhost(next)));
    notices.deliver();
  }

  function act(...actions: Action[]): void {
    const before = getState();
    const state = actions.reduce(round.play, before);
    if (state === before) return;
    notices.noteStatus(before, state);
    store.show(toShowing(state));
    notices.deliver();
  }

  function tick(): void {
    const { state: before, ghost } = store.getState();
    if (before.status !== 'playing') return;
    const state = attempt(() => round.play(before, { type: 'tick' }));
    // A twist threw, and would again on the next tick.
    if (!state) return act({ type: 'pause' });
    notices.noteTick(before, state, round);
    store.show(toShowing(state, stepGhost(round.opening, ghost)));
    notices.deliver();
  }

  function restart(seed: number | string | undefined): void {
    begin(
      used !== opening && seed === undefined
        ? opening
        : reopen({ ...opening, engine: newestEngine() }, seed),
    );
  }

  /** Begins a count with an action, or holds it for the end of one. Returns whether it did either. */
  function defer(action: Action): boolean {
    const { state, overview } = store.getState();
    // Nothing moves by itself in turn-based play, so there is nothing to get ready for.
    const seconds = overview.isTurnBased ? 0 : settings.countdown;
    if (!count && !(seconds && setsGoing(state, action))) return false;
    // A bad action throws now, to whoever sent it.
    round.opening.engine.reduce(state, action);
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
    store.show(toShowing(getState()));
  }

  return {
    store,
    configure(newOpening, newSettings) {
      opening = newOpening;
      settings = newSettings;
      ensureMounted();
      const { tick, status } = getState();
      if (used !== opening && tick === 0)
        return begin(opening, status === 'playing', count?.seconds);
      if (tick === 0) round.adopt(newestEngine());
      round.seat(settings.bots);
      seating = keepIfEqual(seating, findSeating());
      refresh();
    },
    load(replay) {
      ensureMounted();
      begin(openSaved(newestEngine(), replay, opening.race));
    },
    getReplay: () => round.record(getState()),
    countDown() {
      const { seconds, held } = count!;
      count = seconds > 1 ? { seconds: seconds - 1, held } : undefined;
      if (count) refresh();
      else act(...held);
    },
    reloadBest() {
      bests.reload();
      refresh();
    },
  };
}
