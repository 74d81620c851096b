import { ofType } from '@snake/core/checks';
import {
  useDeferredValue,
  useState,
  type CSSProperties,
  type HTMLAttributes,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { useStore } from 'zustand';
import { useIsHydrating } from '../hooks/use-is-hydrating';
import { isCommandAllowed, runCommand } from '../input/commands';
import { describeEndReason, describeStatus } from '../labels/describe-outcome';
import { checkProps } from '../props/check-props';
import { focusBoard } from '../store/board-elements';
import { cssColor } from '../themes/theme';
import { useBoard, type BoardContextValue } from './board-context';
import { Button, UNSELECTABLE } from './button';
import { FinalScore } from './final-score';
import { useDefaultStyle, usePartStyle } from './styling';
import { getPlacementStyle, getWrapperStyle, useCardPlacement } from './use-card-placement';

/** The props of `<SnakeScreen>`. Those of a `div` go to its card. */
export interface SnakeScreenProps extends HTMLAttributes<HTMLDivElement> {
  /** The best score to show at the end, if you keep your own records. By default, the game's. */
  best?: number;
}

/** Below this ratio of rows to columns, the field is too low for the tall card. */
const LOW_FIELD = 0.6;

/**
 * The part of a `<SnakeBoard>` that shows a card when the game is ready, paused or over. The card
 * has a button, and is placed where it hides least. Its children go after the button.
 *
 * @example
 * <SnakeField>
 *   <SnakeScreen>{game.status === 'over' && <a href="/scores">High scores</a>}</SnakeScreen>
 * </SnakeField>
 */
export function SnakeScreen(props: SnakeScreenProps): ReactElement | null {
  checkProps(props, { best: ofType('number') });
  const { status, isOver, countdown } = useBoard('SnakeScreen');
  return countdown || (status === 'playing' && !isOver) ? null : <Card {...props} />;
}

function getCardStyle({ appearance, isOver, options }: BoardContextValue): CSSProperties {
  const isTall = isOver && options.rows / options.cols >= LOW_FIELD;
  return {
    display: 'flex',
    flexFlow: isTall ? 'column' : 'row wrap',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '.4em 1em',
    boxSizing: 'border-box',
    padding: `min(.7em,3cqh) min(${isTall ? 2 : 1}em,5cqw)`,
    borderRadius: '.8em',
    background: cssColor(appearance.theme, 'panel'),
    boxShadow: `0 0 0 1.5px ${cssColor(appearance.theme, 'text')},0 4px 14px #0005`,
    fontSize: `clamp(11px,min(3.6cqw,${isTall ? 4 : 9}cqh),17px)`,
    textAlign: isTall ? 'center' : 'start',
  };
}

function Card({ best, children, ...rest }: SnakeScreenProps): ReactElement | null {
  const board = useBoard('SnakeScreen');
  const { store, status, options, standings, isOver, appearance, labels, prompt } = board;
  const isReady = status === 'ready';
  const [element, setElement] = useState<HTMLElement | null>(null);
  const placement = useCardPlacement(store, element);
  // The card's place depends on the random seed, which is drawn after hydration. Hiding it until
  // then avoids a jump. The value is deferred, because the seed reaches the store in an effect.
  const isWaitingForSeed = useDeferredValue(useIsHydrating()) && isReady;
  const defaultStyle = useDefaultStyle();
  const cardStyle = { ...getPlacementStyle(placement), ...getCardStyle(board) };
  const { className, style } = usePartStyle('screen', cardStyle, rest);

  // A wide card would hide part of a maze or one of the snakes, so only the button is shown.
  const isCrowded = options.maze || standings.length > 2;
  const readyHeadline = isCrowded ? '' : prompt;
  const headline = isReady ? readyHeadline : describeStatus(board, labels);
  const cause = useStore(store, ({ state, ui }) => describeEndReason(state, ui, labels));
  const hasButton = isCommandAllowed(board, 'start');
  if (!headline && !hasButton && !children) return null;

  function handleButtonClick({ currentTarget }: MouseEvent): void {
    // This button is about to unmount, and the focus would be lost with it.
    focusBoard(store, currentTarget);
    runCommand(store, 'start');
  }

  const card = (
    <div
      {...rest}
      ref={setElement}
      data-snake-screen=""
      className={className}
      style={{
        visibility: isWaitingForSeed ? 'hidden' : undefined,
        ...(appearance.unstyled && { gridRow: 2, pointerEvents: 'auto' }),
        ...style,
      }}
    >
      {headline && (
        // On a narrow board the text wraps before the button does, which keeps the card low.
        <div
          data-snake-message=""
          style={defaultStyle({
            ...UNSELECTABLE,
            flex: '1 1 min-content',
            minWidth: 0,
            overflowWrap: 'break-word',
            maxWidth: 'max-content',
            fontSize: isReady ? '1em' : '1.3em',
          })}
        >
          <div>{headline}</div>
          <div style={defaultStyle({ fontSize: '.72em', fontWeight: 400 })}>{cause}</div>
        </div>
      )}
      {isOver && <FinalScore best={best} />}
      {hasButton && (
        <Button
          onClick={handleButtonClick}
          style={defaultStyle({
            minHeight: 'clamp(24px,14cqh,40px)',
            maxWidth: '100%',
            minWidth: 0,
            padding: '0 min(1.1em,8cqw)',
            background: cssColor(appearance.theme, 'text'),
            color: cssColor(appearance.theme, 'panel'),
            outlineOffset: 2,
          })}
        >
          {isOver ? labels.restart : isReady ? labels.start : labels.resume}
        </Button>
      )}
      {children}
    </div>
  );
  return appearance.unstyled ? <div style={getWrapperStyle(placement)}>{card}</div> : card;
}
