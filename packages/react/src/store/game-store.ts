import {
  reduce,
  selectEvents,
  selectLength,
  selectSnake,
  selectTickMs,
  selectTurns,
  selectWinner,
  type Action,
  type GameState,
  type Status,
} from '@snake/core';
import { playReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { equal } from '../props/equal';
import { attempt } from './attempt';
import { mergeBest, nameRules } from './best-scores';
import { createClock } from './clock';
import type { GameResult, Settings } from './options';
import { hasEnded, isOnBoard, isOverFor, playersOf } from './players';
import { playOn, record, type Opening } from './replays';

/** What React renders from. The figures are player 0's. */
export interface Summary {
  status: Status;
  score: number;
  /** Among several snakes, a dead one keeps the length that it died with. */
  length: number;
  eaten: number;
  /** The best score that a person has made under these rules. */
  best: number;
}

export interface Snapshot {
  state: GameState;
  ghost: GameState | null;
  /** The same object until one of its figures changes. */
  summary: Summary;
  /** The players that have no bot. */
  people: number[];
  /** Whether the game waits for a person's next turn, instead of for the clock. */
  isTurnBased: boolean;
  /** How long the next tick lasts on the clock. */
  tickMs: number;
}

export interface GameStore extends StoreApi<Snapshot> {
  dispatch(action: Action): void;
  getReplay(): Replay | null;
  /** Takes the newest options. The first call begins the first game. */
  configure(opening: Opening, settings: Settings): void;
  /** The clock runs only while the store is connected. */
  setConnected(isConnected: boolean): void;
  /** Picks up a best score from another tab. */
  reloadBest(): void;
  /** The roots of the boards that show this game. The first gets the focus. */
  boards: HTMLElement[];
}

/** One game after another, with its clock, bots and recording. Creating it has no side effects. */
export function createGameStore(opening: Opening, settings: Settings): GameStore {
  let { state } = opening;
  let played: Opening | undefined;
  let ghost: GameState | null = null;
  let turns: ReplayTurn[] = [...opening.turns];
  let bots = settings.bots ?? [];
  let wasHelped = false;
  let isConnected = false;
  let rules = '';
  const bests: Record<string, number> = {};
  const notices: (() => void)[] = [];
  const setPeriod = createClock(tick);
  const store = createStore<Snapshot>(() => takeSnapshot());

  function takeSnapshot(last?: Snapshot): Snapshot {
    const { status } = state;
    const length = selectLength(state) || (last?.summary.length ?? 0);
    // Reading `eaten` walks the body, so that waits until something has happened.
    const isQuiet = last?.state.options === state.options && !selectEvents(state).length;
    const { score, eaten } = isQuiet ? last.summary : selectSnake(state);
    if (played && !wasHelped && score > bests[rules]!) raiseBest(score);

    const summary = { status, score, length, eaten, best: bests[rules] ?? 0 };
    const people = playersOf(state).filter((player) => !bots[player]);
    return {
      state,
      ghost,
      summary: equal(summary, last?.summary) ? last!.summary : summary,
      people: equal(people, last?.people) ? last!.people : people,
      isTurnBased: !!settings.stepOnInput && people.length > 0 && !isOverFor(state, people),
      tickMs: selectTickMs(state) / (settings.timeScale ?? 1),
    };
  }

  function raiseBest(score = 0): void {
    const { storageKey } = settings;
    const best = Math.max(score, bests[rules] ?? 0);
    bests[rules] = storageKey ? mergeBest(storageKey, rules, best) : best;
  }

  function publish(): void {
    const last = store.getState();
    const next = takeSnapshot(last);
    const { status } = state;
    if (status !== last.state.status) notices.push(() => settings.onStatusChange?.(status));
    if (hasEnded(state) && !hasEnded(last.state) && state.options === last.state.options) {
      const { score, length } = next.summary;
      const { cause } = selectSnake(state);
      const winner = selectWinner(state);
      const result = { status, score, length, cause, winner, replay: record(state, turns) };
      notices.push(() => settings.onGameOver?.(result as GameResult));
    }

    setPeriod(isConnected && status === 'playing' && !next.isTurnBased ? next.tickMs : 0);
    store.setState(next, true);
    // The host hears last, when all is settled, so a callback may restart the game or unmount it.
    while (notices.length) attempt(notices.shift()!);
  }

  function apply(action: Action): void {
    const before = state;
    state = reduce(state, action);
    if (state !== before && action.type === 'turn') {
      turns.push([state.tick, action.direction, action.player ?? 0]);
    }
  }

  function tick(): void {
    if (state.status !== 'playing') return;
    // Every bot sees the same state, so none can react to another's turn.
    const seen = state;
    for (const player of playersOf(seen)) {
      const bot = bots[player];
      if (!bot || !isOnBoard(seen, player) || selectTurns(seen, player).length) continue;
      attempt(() => apply({ type: 'turn', direction: bot(seen, player), player }));
    }
    wasHelped ||= !!bots[0];
    apply({ type: 'tick' });
    ghost &&= playOn(played!.ghost!, ghost);
    for (const event of selectEvents(state)) {
      if (event.type === 'eat') notices.push(() => settings.onEat?.(event));
    }
    publish();
  }

  function begin(seed?: number | string): void {
    const isResumed = played !== opening && opening.state.status !== 'ready' && seed === undefined;
    const freshSeed = opening.keepsSeed ? undefined : Math.floor(Math.random() * 2 ** 30);
    state = isResumed
      ? opening.state
      : reduce(opening.state, { type: 'restart', seed: seed === undefined ? freshSeed : seed });
    turns = isResumed ? [...opening.turns] : [];
    played = opening;
    const raced = opening.ghost;
    ghost = raced && state.tick <= raced.ticks ? playReplay(raced, state.tick) : null;
    bots = settings.bots ?? [];
    wasHelped = false;
    rules = nameRules(state.options);
    raiseBest();
  }

  function dispatch(action: Action): void {
    if (action?.type === 'tick') return tick();
    const before = state;
    if (action?.type === 'restart') begin(action.seed);
    else apply(action);

    const { isTurnBased, people } = store.getState();
    if (action.type === 'turn' && isTurnBased && state.status === 'playing') {
      const { direction, player = 0 } = action;
      // Straight on is a step too. A turn that was refused is not.
      const heading = selectTurns(state, player)[0] ?? selectSnake(state, player).direction;
      if (heading === direction && people.includes(player) && isOnBoard(state, player)) {
        if (state !== before) publish();
        return tick();
      }
    }
    if (state !== before) publish();
  }

  function configure(newOpening: Opening, newSettings: Settings): void {
    const isFirst = !played;
    const hasNewKey = newSettings.storageKey !== settings.storageKey;
    opening = newOpening;
    settings = newSettings;

    if (hasNewKey) {
      for (const name in bests) bests[name] = 0;
      raiseBest();
    }
    if (isFirst || (played !== opening && !state.tick)) {
      const starts = isFirst ? settings.autoStart : state.status === 'playing';
      begin();
      if (starts) apply({ type: 'start' });
    }
    // A bot that is already playing stays, since one written inline is new on every render.
    bots = (settings.bots ?? []).map((bot, player) => bot && (bots[player] ?? bot));
    publish();
  }

  return {
    ...store,
    boards: [],
    dispatch,
    configure,
    getReplay: () => record(state, turns),
    setConnected(value) {
      isConnected = value;
      publish();
    },
    reloadBest() {
      raiseBest();
      publish();
    },
  };
}
