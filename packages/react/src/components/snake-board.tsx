import { forwardRef, type ComponentProps, type ReactElement } from 'react';
import { useSnakeGame } from '../hooks/use-snake-game';
import { refuse } from '../props/checks';
import type { SnakeGame } from '../store/controls';
import { OPTION_NAMES, split, type SnakeGameOptions } from '../driver/options';
import { BoardRoot, type BoardProps } from './board-root';

interface OwnGame extends SnakeGameOptions {
  game?: undefined;
}

interface HostsGame extends Partial<Record<keyof SnakeGameOptions, undefined>> {
  /** A game from `useSnakeGame` or `useControlledSnakeGame`, which then takes the options. */
  game: SnakeGame;
}

/** The props of `<SnakeBoard>`: a `game` or the hook's options, the board's own, and a `div`'s. */
export type SnakeBoardProps = BoardProps & (OwnGame | HostsGame);

type OwnBoardProps = Omit<ComponentProps<typeof BoardRoot>, 'game'> & { options: SnakeGameOptions };

function OwnBoard({ options, ...rest }: OwnBoardProps): ReactElement {
  return <BoardRoot {...rest} game={useSnakeGame(options)} />;
}

/**
 * A whole game of Snake. It needs no CSS import and no provider.
 *
 * @example
 * <SnakeBoard preset="arcade" theme="lcd" onGameOver={({ score }) => save(score)} />
 */
export const SnakeBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeBoardProps>(
  function SnakeBoard({ game, ...props }, ref): ReactElement {
    const [options, rest] = split(props, OPTION_NAMES);
    if (game === undefined) return <OwnBoard {...rest} options={options} rootRef={ref} />;

    const [option] = Object.keys(options);
    if (option)
      refuse(`<SnakeBoard> can't take both game and ${option}: give ${option} to useSnakeGame`);
    return <BoardRoot {...rest} game={game} rootRef={ref} />;
  },
);
