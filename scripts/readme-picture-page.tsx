import { countSnakes, createEngine, type GameOptions, type GameState } from '@snake/core';
import { createRival } from '@snake/core/bots';
import {
  candyTheme,
  cosmosTheme,
  mixedFruit,
  SnakeBoard,
  useControlledSnakeGame,
  type SnakeBoardProps,
} from '@snake/react';
import { allTwists } from '@snake/react/twists';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const engine = createEngine(allTwists);
const rival = createRival('hard');

function playTo(ticks: number, options: GameOptions<string>): GameState {
  let state = engine.reduce(engine.createGame(options as GameOptions), { type: 'start' });
  for (let tick = 0; tick < ticks; tick++) {
    for (let player = 0; player < countSnakes(options); player++) {
      const direction = rival(state, player, engine);
      state = engine.reduce(state, { type: 'turn', player, direction });
    }
    state = engine.reduce(state, { type: 'tick' });
  }
  return state;
}

interface FrozenBoardProps extends Pick<SnakeBoardProps, 'theme'> {
  area: string;
  state: GameState;
}

function FrozenBoard({ area, state, theme }: FrozenBoardProps): ReactElement {
  const game = useControlledSnakeGame({ state, engine, clock: false, players: [0], onAction() {} });
  return <SnakeBoard game={game} theme={theme} motion="step" style={{ gridArea: area }} />;
}

const SMALL = { cols: 13, rows: 8 };

createRoot(document.getElementById('root')!).render(
  <div style={{ display: 'grid', gridTemplate: '"a b" "a c" / 1.68fr 1fr', gap: 10 }}>
    <FrozenBoard
      area="a"
      theme={{ images: { food: mixedFruit } }}
      state={playTo(75, { seed: 3, snakes: 4, food: { count: 4 } })}
    />
    <FrozenBoard
      area="b"
      theme={cosmosTheme}
      state={playTo(80, { ...SMALL, seed: 5, twists: ['mines'] })}
    />
    <FrozenBoard
      area="c"
      theme={candyTheme}
      state={playTo(110, { ...SMALL, seed: 2, twists: ['locks', 'bricks'] })}
    />
  </div>,
);
