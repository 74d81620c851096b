import { countSnakes, type GameOptions, type GameState } from '@snake/core';
import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';
import { toOptions } from '../rules/options';
import type { Mode } from '../rules/setup';
import { fullEngine } from '../twists/full-engine';
import type { AnyTwistName } from '../twists/names';

const { createGame, reduce } = fullEngine;

/** What a preview shows: a mode, or the classic game with one twist. */
export type PreviewSubject =
  { mode: Mode; twist?: undefined } | { mode?: undefined; twist: AnyTwistName };

/** A small game that a bot plays, and that restarts when it ends. */
export interface PreviewGame {
  state: GameState;
  bot: Bot;
}

/** Ticks played before a preview is shown, so that even a still picture shows the idea. */
const WARM_UP_TICKS: Partial<Record<Mode | AnyTwistName, number>> = {
  autopilot: 400,
  maze: 6,
  solver: 14,
  trail: 20,
  shrink: 30,
};
const DEFAULT_WARM_UP_TICKS = 40;
const LAST_TICK = 700;

function smallOptions({ mode, twist }: PreviewSubject): GameOptions<string> {
  if (twist) return { seed: 1, cols: 11, rows: 8, twists: [twist] };
  const options = toOptions({ mode, players: 4 });
  const isWide = mode === 'labyrinth' || mode === 'autopilot';
  return { seed: 1, ...options, cols: isWide ? 14 : 13, rows: isWide ? 10 : 9 };
}

function createBot({ mode, twist }: PreviewSubject): Bot {
  if (twist || mode === 'mix') return createRival('hard');
  if (mode === 'autopilot') return createAutopilot();
  if (mode === 'roam') return createRandomWalker();
  return mode === 'rivals' || mode === 'party' ? createRival() : createPathfinder();
}

export function stepPreviewGame({ state: seen, bot }: PreviewGame): PreviewGame {
  if (seen.status !== 'playing' || seen.tick > LAST_TICK) {
    const fresh = reduce(seen, { type: 'restart', seed: seen.tick });
    return { state: reduce(fresh, { type: 'start' }), bot };
  }
  let state = seen;
  for (let player = 0; player < countSnakes(seen.options); player++) {
    state = reduce(state, { type: 'turn', direction: bot(seen, player, fullEngine), player });
  }
  return { state: reduce(state, { type: 'tick' }), bot };
}

export function createPreviewGame(subject: PreviewSubject): PreviewGame {
  const state = reduce(createGame(smallOptions(subject)), { type: 'start' });
  let preview: PreviewGame = { state, bot: createBot(subject) };
  const warmUpTicks = WARM_UP_TICKS[subject.twist ?? subject.mode] ?? DEFAULT_WARM_UP_TICKS;
  for (let tick = 0; tick < warmUpTicks; tick++) {
    const next = stepPreviewGame(preview);
    if (next.state.status !== 'playing') break;
    preview = next;
  }
  return preview;
}
