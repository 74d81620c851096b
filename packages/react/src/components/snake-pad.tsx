import { directions, type Direction } from '@snake/core';
import { throwError } from '@snake/core/checks';
import {
  useContext,
  useRef,
  type CSSProperties,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { runCommand } from '../input/commands';
import { resolveLabels, type Labels } from '../labels/labels';
import { INVALID_PROP } from '../props/check-props';
import { focusBoard, areAllBoardsLocked } from '../store/board-elements';
import { storeOf, type SnakeGame } from '../store/controls';
import { BoardContext } from './board-context';
import { Button } from './button';
import { StylingContext, useDefaultStyle, usePartStyle } from './styling';

/** The props of `<SnakePad>`. Those of a `div` go to its root. */
export interface SnakePadProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The game to steer. Inside a `<SnakeBoard>`, that board's. */
  game?: SnakeGame;
  /** The player to steer. By default, the first human player. */
  player?: number;
  /** Replaces the buttons' accessible names. */
  labels?: Partial<Labels>;
}

const SIZE = 'var(--snake-pad-size,52px)';

const KEYS: Record<Direction, { icon: string; gridArea: string }> = {
  up: { icon: 'M6 15l6-6 6 6', gridArea: '1/2' },
  right: { icon: 'M9 6l6 6-6 6', gridArea: '2/3' },
  down: { icon: 'M6 9l6 6 6-6', gridArea: '3/2' },
  left: { icon: 'M15 6l-6 6 6 6', gridArea: '2/1' },
};

const GRID: CSSProperties = {
  display: 'grid',
  gridTemplate: `repeat(3,${SIZE})/repeat(3,minmax(0,${SIZE}))`,
  justifyContent: 'center',
  // Left stays left on a right-to-left page.
  direction: 'ltr',
};

/** A click this soon after a pointer event on the button belongs to the same press. */
const CLICK_DELAY_MS = 500;

interface PadButtonProps {
  direction: Direction;
  label: string;
  onTurn: () => void;
  onFocus: (from: Node) => void;
}

/** Turns on pointer down. A click turns only if it had no pointer down, as from a screen reader. */
function PadButton({ direction, label, onTurn, onFocus }: PadButtonProps): ReactElement {
  const { icon, gridArea } = KEYS[direction];
  const defaultStyle = useDefaultStyle();
  const pressedAt = useRef(-Infinity);
  return (
    <Button
      aria-label={label}
      icon={icon}
      onPointerDown={({ button, timeStamp }) => {
        if (button) return;
        pressedAt.current = timeStamp;
        onTurn();
      }}
      onPointerUp={({ timeStamp }) => {
        pressedAt.current = timeStamp;
      }}
      onClick={({ detail, timeStamp }) => {
        if (detail === 0 || timeStamp - pressedAt.current > CLICK_DELAY_MS) onTurn();
        pressedAt.current = -Infinity;
      }}
      // Keeps the keyboard focus on the board, even if the pad is outside it.
      onMouseDown={(event) => {
        event.preventDefault();
        onFocus(event.currentTarget);
      }}
      style={{
        gridArea,
        touchAction: 'none',
        ...defaultStyle({
          minWidth: 0,
          borderRadius: 14,
          background: 'color-mix(in srgb,currentColor 16%,transparent)',
        }),
      }}
    />
  );
}

/**
 * An on-screen direction pad. It takes its colour from the text around it.
 *
 * @example
 * <SnakeBoard game={game} />
 * <SnakePad game={game} />
 */
export function SnakePad({ game, player, labels, ...rest }: SnakePadProps): ReactElement {
  const board = useContext(BoardContext);
  const { unstyled } = useContext(StylingContext);
  const { className, style } = usePartStyle('pad', GRID, rest);
  const words = resolveLabels({ ...board?.labels, twists: undefined, ...labels });
  const store = game ? storeOf(game) : board?.store;
  if (!store) {
    const message = '<SnakePad> needs a game prop, or to be inside a <SnakeBoard>';
    throwError(INVALID_PROP, 'outside-board', message, { part: 'SnakePad' });
  }

  const buttons = directions.map((direction) => (
    <PadButton
      key={direction}
      direction={direction}
      label={words[direction]}
      onTurn={() => {
        if (!board?.locked && !areAllBoardsLocked(store)) runCommand(store, direction, player);
      }}
      onFocus={(from) => focusBoard(store, from)}
    />
  ));

  return (
    <div
      role="group"
      aria-label={words.pad}
      {...rest}
      data-snake-pad=""
      className={className}
      style={{ touchAction: 'none', userSelect: 'none', ...style }}
    >
      {/* Unstyled, the cross is laid out one level down, so that a class can hide the pad. */}
      {unstyled ? <div style={{ ...GRID, gap: 'inherit' }}>{buttons}</div> : buttons}
    </div>
  );
}
