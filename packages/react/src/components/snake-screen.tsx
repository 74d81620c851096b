import { selectFood, selectHead, type Cell } from '@snake/core';
import type { HTMLAttributes, MouseEvent, ReactElement } from 'react';
import { useStore } from 'zustand';
import { useIsHydrating } from '../hooks/use-is-hydrating';
import { isOffered, obey } from '../input/commands';
import { describeCause, describeStatus } from '../labels/outcome';
import { focusBoard } from '../store/boards';
import type { Snapshot } from '../store/game-store';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { Button, UNSELECTABLE } from './button';

/** The edge of the field at which a screen hides least. */
function clearEdge({ state, overview }: Snapshot): 'top' | 'bottom' {
  const depth = ({ y }: Cell): number => (y + 0.5) / state.options.rows - 0.5;
  const head = selectHead(state, overview.people[0] ?? overview.winner ?? 0);
  // A head near the middle is clear of both edges, so at the start the food gets to choose.
  const food = state.status === 'ready' && Math.abs(depth(head)) < 0.1 && selectFood(state)[0];
  return depth(food || head) > 0 ? 'top' : 'bottom';
}

/**
 * The part of a `<SnakeBoard>` that says a game is ready, paused or ended, with a button to go on.
 * It keeps to the half of the field that the head isn't in. Its children go after the button.
 *
 * @example
 * <SnakeField>
 *   <SnakeScreen>{game.status === 'over' && <a href="/scores">High scores</a>}</SnakeScreen>
 * </SnakeField>
 */
export function SnakeScreen(props: HTMLAttributes<HTMLDivElement>): ReactElement | null {
  const { status, isOver } = useBoard('SnakeScreen');
  return status === 'playing' && !isOver ? null : <Card {...props} />;
}

function Card({ style, children, ...rest }: HTMLAttributes<HTMLDivElement>): ReactElement | null {
  const board = useBoard('SnakeScreen');
  const { store, status, options, standings, isOver, look, labels, prompt } = board;
  const isReady = status === 'ready';
  const edge = useStore(store, clearEdge);
  // The edge depends on the seed, which a server can't draw. Shown before, the card would jump.
  const awaitsSeed = useIsHydrating() && isReady;

  // At the start a wide card would hide a route, or one of many snakes.
  const isCrowded = options.maze || standings.length > 2;
  const readyHeadline = isCrowded ? '' : prompt;
  const headline = isReady ? readyHeadline : describeStatus(board, labels);
  const cause = useStore(store, ({ state, overview }) => describeCause(state, overview, labels));
  const hasButton = isOffered(board, 'start');
  if (!headline && !hasButton && !children) return null;

  function goOn({ currentTarget }: MouseEvent): void {
    // This button is about to vanish, and would take the focus with it.
    focusBoard(store, currentTarget);
    obey(store, 'start');
  }

  const panel = cssColor(look.theme, 'panel');
  const text = cssColor(look.theme, 'text');
  return (
    <div
      {...rest}
      data-snake-screen=""
      style={{
        position: 'absolute',
        visibility: awaitsSeed ? 'hidden' : undefined,
        insetInline: 0,
        [edge]: 'max(2px,10cqh - 10px)',
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'center',
        gap: '.4em 1em',
        width: 'fit-content',
        maxWidth: '94%',
        boxSizing: 'border-box',
        margin: 'auto',
        padding: 'min(.7em,3cqh) min(1em,5cqw)',
        borderRadius: '.8em',
        background: panel,
        boxShadow: `0 0 0 1.5px ${text},0 4px 14px #0005`,
        fontSize: 'clamp(11px,min(3.6cqw,9cqh),17px)',
        ...style,
      }}
    >
      {headline && (
        // On a narrow board the words wrap before the button does, which keeps the card low.
        <div
          data-snake-message=""
          style={{
            ...UNSELECTABLE,
            flex: '1 1 min-content',
            minWidth: 0,
            overflowWrap: 'break-word',
            maxWidth: 'max-content',
            fontSize: isReady ? '1em' : '1.3em',
          }}
        >
          <div>{headline}</div>
          <div style={{ fontSize: '.72em', fontWeight: 400 }}>{cause}</div>
        </div>
      )}
      {hasButton && (
        <Button
          onClick={goOn}
          style={{
            minHeight: 'clamp(24px,14cqh,40px)',
            maxWidth: '100%',
            minWidth: 0,
            padding: '0 min(1.1em,8cqw)',
            background: text,
            color: panel,
            outlineOffset: 2,
          }}
        >
          {isOver ? labels.restart : isReady ? labels.start : labels.resume}
        </Button>
      )}
      {children}
    </div>
  );
}
