// This is only compiled. It checks that an engine's twist names are typed wherever the engine is used.
import {
  createEngine,
  createGame,
  defineTwist,
  reduce,
  selectFood,
  selectScore,
  selectTwistData,
  type GameState,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import { createReplays } from '@snake/core/replay';
import {
  SnakeBoard,
  SnakePad,
  SnakeReplay,
  SnakeView,
  useControlledSnakeGame,
  useSnakeGame,
} from '@snake/react';
import { allTwists, crates } from '@snake/react/twists';
import { useReducer, type ReactElement } from 'react';

const combo = defineTwist({
  name: 'acme/combo',
  version: 1,
  data: { streak: 0 },
  foods: { cake: { glyph: 'C', label: 'Cake' } },
  onEat(game, { player }) {
    game.addScore(player, game.data.streak);
    game.data.streak += 1;
  },
});

const engine = createEngine([combo, crates]);
const state = engine.reduce(engine.createGame({ twists: ['portal', 'acme/combo'] }), {
  type: 'tick',
});
const anyState: GameState = state;
const replay = createReplays(engine).createReplay({ twists: ['crates'] }, []);

export const streak: number | undefined = selectTwistData(state, 'acme/combo')?.streak;
export const hasCake: boolean = selectFood(state).some(({ kind }) => kind === 'cake');
export const others = [
  selectScore(anyState),
  createRival()(state, 0, engine),
  createEngine(allTwists).createGame({ twists: ['mines', 'trail'] }),
];

// @ts-expect-error Misspelt.
engine.createGame({ twists: ['acme/cmobo'] });
// @ts-expect-error Misspelt.
selectTwistData(state, 'acme/cmobo');
// @ts-expect-error Not in this engine.
engine.createGame({ twists: ['mines'] });
// @ts-expect-error No engine.
createGame({ twists: ['crates'] });

export function Boards(): ReactElement {
  const [plain, dispatch] = useReducer(reduce, undefined, createGame);
  const [twisted, send] = useReducer(engine.reduce, state);
  // @ts-expect-error Misspelt.
  useSnakeGame({ engine, twists: ['crate'] });
  return (
    <>
      <SnakeBoard engine={engine} twists={['acme/combo', 'crates']} />
      <SnakeBoard game={useSnakeGame({ engine, twists: ['crates'], ghost: replay })} />
      <SnakeBoard game={useControlledSnakeGame({ state: plain, onAction: dispatch })} />
      <SnakeBoard game={useControlledSnakeGame({ state: twisted, onAction: send, engine })} />
      <SnakeView engine={engine} state={state} />
      <SnakePad game={useSnakeGame({ engine })} />
      <SnakeReplay engine={engine} replay={replay} />
      {/* @ts-expect-error Misspelt. */}
      <SnakeBoard engine={engine} twists={['crate']} />
      {/* @ts-expect-error No engine. */}
      <SnakeBoard twists={['crates']} />
    </>
  );
}
