import {
  countSnakes,
  createGame,
  reduce,
  selectTickMs,
  type GameOptions,
  type GameState,
} from '@snake/core';
import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';
import { SnakeView } from '@snake/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { toOptions } from '../rules/options';
import type { Mode } from '../rules/setup';

/** A preview starts this far in, so that even a still one shows what its mode is about. */
const HEAD_START: Partial<Record<Mode, number>> = { autopilot: 400, maze: 6, solver: 14 };
const USUAL_HEAD_START = 40;
const LAST_TICK = 700;

function smallOptions(mode: Mode): GameOptions {
  const options = toOptions({ mode, players: 4 });
  const isWide = mode === 'labyrinth' || mode === 'autopilot';
  return { seed: 1, ...options, cols: isWide ? 14 : 13, rows: isWide ? 10 : 9 };
}

function createBot(mode: Mode): Bot {
  if (mode === 'autopilot') return createAutopilot();
  if (mode === 'roam') return createRandomWalker();
  return mode === 'rivals' || mode === 'party' ? createRival() : createPathfinder();
}

function step(seen: GameState, bot: Bot): GameState {
  if (seen.status !== 'playing' || seen.tick > LAST_TICK) {
    return reduce(reduce(seen, { type: 'restart', seed: seen.tick }), { type: 'start' });
  }
  let state = seen;
  for (let player = 0; player < countSnakes(seen.options); player++) {
    state = reduce(state, { type: 'turn', direction: bot(seen, player), player });
  }
  return reduce(state, { type: 'tick' });
}

function begin(mode: Mode): { state: GameState; bot: Bot } {
  const bot = createBot(mode);
  let state = reduce(createGame(smallOptions(mode)), { type: 'start' });
  for (let left = HEAD_START[mode] ?? USUAL_HEAD_START; left--;) state = step(state, bot);
  return { state, bot };
}

/** A mode in miniature, played by a bot while it is on the screen. */
export function Preview({ mode }: { mode: Mode }): ReactElement {
  const [{ state, bot }, setGame] = useState(() => begin(mode));
  const [isMoving, setMoving] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const observer = new IntersectionObserver((seen) => setMoving(seen.at(-1)!.isIntersecting));
    observer.observe(root.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isMoving) return;
    const timer = setTimeout(() => setGame({ state: step(state, bot), bot }), selectTickMs(state));
    return () => clearTimeout(timer);
  }, [isMoving, state, bot]);

  return <SnakeView ref={root} state={state} aria-hidden className="preview" />;
}
