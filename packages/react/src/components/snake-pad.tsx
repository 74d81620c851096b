import { useContext, type HTMLAttributes, type ReactElement } from 'react';
import { DIRECTIONS, WAY_X, WAY_Y } from '../draw/cells';
import { obey } from '../input/commands';
import { resolveLabels, type Labels } from '../labels/labels';
import { refuse } from '../props/checks';
import { storeOf, type SnakeGame } from '../store/controls';
import { BoardContext } from './board-context';
import { Button } from './button';

/** The props of `<SnakePad>`. Those of a `div` go to its root. */
export interface SnakePadProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The game to steer. Inside a `<SnakeBoard>`, that board's. */
  game?: SnakeGame;
  /** The player to steer. By default, the first that has no bot. */
  player?: number;
  /** Other words for the buttons' names. */
  labels?: Partial<Labels>;
}

const ARROWS = ['M6 15l6-6 6 6', 'M9 6l6 6-6 6', 'M6 9l6 6 6-6', 'M15 6l-6 6 6 6'];

/**
 * An on-screen direction pad. It takes its colour from the text around it.
 *
 * @example
 * <SnakeBoard game={game} />
 * <SnakePad game={game} />
 */
export function SnakePad({ game, player, labels, style, ...rest }: SnakePadProps): ReactElement {
  const board = useContext(BoardContext);
  const words = resolveLabels({ ...board?.labels, ...labels });
  const store = storeOf(
    game ?? board?.game ?? refuse('<SnakePad> needs a game prop, or to be inside a <SnakeBoard>'),
  );

  return (
    <div
      role="group"
      aria-label={words.pad}
      {...rest}
      data-snake-pad=""
      style={{
        display: 'grid',
        gridTemplate: 'repeat(3,var(--snake-pad-size,52px))/repeat(3,var(--snake-pad-size,52px))',
        justifyContent: 'center',
        // Left stays left on a right-to-left page.
        direction: 'ltr',
        touchAction: 'none',
        userSelect: 'none',
        ...style,
      }}
    >
      {DIRECTIONS.map((direction, way) => {
        const turn = (): void =>
          obey(store, direction, player ?? store.getState().overview.people[0]);
        return (
          <Button
            key={direction}
            aria-label={words[direction]}
            icon={ARROWS[way]}
            // A press counts at once. Only a click that no pointer made is left to handle.
            onPointerDown={turn}
            onClick={(event) => event.detail === 0 && turn()}
            // The keys keep going to the board.
            onMouseDown={(event) => event.preventDefault()}
            style={{
              gridArea: `${2 + WAY_Y[way]!}/${2 + WAY_X[way]!}`,
              borderRadius: 14,
              background: 'color-mix(in srgb,currentColor 16%,transparent)',
              touchAction: 'none',
            }}
          />
        );
      })}
    </div>
  );
}
