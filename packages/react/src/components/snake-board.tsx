import { throwError } from '@snake/core/checks';
import {
  forwardRef,
  type ComponentProps,
  type ForwardRefExoticComponent,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { useSnakeGame } from '../hooks/use-snake-game';
import { INVALID_PROP } from '../props/check-props';
import { splitFields } from '../props/split-fields';
import type { SnakeGame } from '../store/controls';
import { OPTION_NAMES, type SnakeGameOptions } from '../driver/options';
import { BoardRoot, type BoardProps } from './board-root';

interface OptionsProps<T> extends SnakeGameOptions<T> {
  game?: undefined;
}

interface GameProps extends Partial<Record<keyof SnakeGameOptions, undefined>> {
  /** A game from `useSnakeGame` or `useControlledSnakeGame`, which then takes the options. */
  game: SnakeGame;
}

/** The props of `<SnakeBoard>`: a `game` or the hook's options, the board's own, and a `div`'s. */
export type SnakeBoardProps<T = unknown> = BoardProps & (OptionsProps<T> | GameProps);

/**
 * `forwardRef` can't be generic, so this adds a generic signature. `ComponentProps` reads the
 * inherited one.
 */
interface SnakeBoardComponent extends ForwardRefExoticComponent<
  SnakeBoardProps & RefAttributes<HTMLDivElement>
> {
  <T = unknown>(props: SnakeBoardProps<T> & RefAttributes<HTMLDivElement>): ReactElement;
}

type BoardWithOwnGameProps = Omit<ComponentProps<typeof BoardRoot>, 'game'> & {
  options: SnakeGameOptions;
};

function BoardWithOwnGame({ options, ...rest }: BoardWithOwnGameProps): ReactElement {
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
    const [options, rest] = splitFields(props, OPTION_NAMES);
    if (game === undefined) return <BoardWithOwnGame {...rest} options={options} rootRef={ref} />;

    const [option] = Object.keys(options);
    if (option) {
      const message = `<SnakeBoard> can't take both game and ${option}: give ${option} to the hook`;
      throwError(INVALID_PROP, 'game-and-option', message, { name: option });
    }
    return <BoardRoot {...rest} game={game} rootRef={ref} />;
  },
) as SnakeBoardComponent;
