// `tsc` runs these: each line must compile, or fail to where it says so.
import { createEngine, defineTwist, selectTwistData } from '@snake/core';
import { createReplays, type Replay } from '@snake/core/replay';
import type { ComponentProps, ComponentType, ReactElement } from 'react';
import {
  SnakeBoard,
  SnakeReplay,
  useControlledSnakeGame,
  useSnakeGame,
  useSnakeSelector,
  type SnakeBoardProps,
  type SnakeGame,
  type SnakeGameOptions,
} from '../index';

const combo = defineTwist({
  name: 'acme/combo',
  version: 1,
  data: { streak: 0 },
  options: { max: 3 },
});
const engine = createEngine([combo]);
const { encodeReplay, decodeReplay } = createReplays(engine);

export const boards = [
  <SnakeBoard engine={engine} twists={['acme/combo', 'portal']} ref={(root) => root?.focus()} />,
  <SnakeBoard
    engine={createEngine([combo])}
    twists={['acme/combo']}
    savedGame={decodeReplay('')}
  />,
  <SnakeBoard
    engine={createEngine([defineTwist({ name: 'inline', version: 1 })])}
    twists={['inline']}
  />,
  <SnakeBoard engine={engine} onGameOver={({ replay }) => replay && encodeReplay(replay)} />,
  <SnakeReplay engine={engine} replay={decodeReplay('')} />,
  // @ts-expect-error The name is misspelt.
  <SnakeBoard engine={engine} twists={['acme/cmbo']} />,
  <SnakeBoard
    engine={engine}
    twists={['acme/combo']}
    twistOptions={{ 'acme/combo': { max: 5 } }}
  />,
  // @ts-expect-error No engine knows it.
  <SnakeBoard twists={['acme/combo']} />,
];

export function Hooks(): ReactElement {
  const game = useSnakeGame({ engine, twists: ['acme/combo'] });
  // @ts-expect-error The name is misspelt.
  useSnakeGame({ engine, twists: ['acme/cmbo'] });
  // @ts-expect-error The option is a number.
  useSnakeGame({ engine, twistOptions: { 'acme/combo': { max: '5' } } });
  const streak = useSnakeSelector(game, (state) => selectTwistData(state, 'acme/combo')?.streak);
  const controlled = useControlledSnakeGame({ state: game.getState(), onAction() {}, engine });
  const either: SnakeGame = streak ? game : controlled;
  return <SnakeBoard game={either} />;
}

// A program with no engine sees none of that.
interface Level extends SnakeGameOptions {
  title: string;
}
export const saved = (level: Level): Replay | null | undefined => level.savedGame;
export const Wrapped = (props: ComponentProps<typeof SnakeBoard>): ReactElement => (
  <SnakeBoard {...props} />
);
export const Board: ComponentType<SnakeBoardProps> = SnakeBoard;
export const shown = (props: ComponentProps<typeof SnakeReplay>): Replay => props.replay;
export const recorded = (game: ReturnType<typeof useSnakeGame>): Replay | null => game.getReplay();
export const given = (options: Parameters<typeof useSnakeGame>[0]): SnakeGameOptions | undefined =>
  options;
