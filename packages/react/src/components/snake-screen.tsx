import { selectFood, selectHead, selectWinner, type Cell, type GameState } from '@snake/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { obey } from '../input/commands';
import { describeStatus } from '../labels/outcome';
import { storeOf } from '../store/controls';
import { countPlayers, isOverFor } from '../players/players';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { Button } from './button';

/** The edge of the field at which a screen hides least. */
function clearEdge(state: GameState, player: number): 'top' | 'bottom' {
  const depth = ({ y }: Cell): number => (y + 0.5) / state.options.rows - 0.5;
  const head = selectHead(state, player);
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
  const { style, children, ...rest } = props;
  const { game, state, people, look, labels } = useBoard('SnakeScreen');
  const isOver = isOverFor(state, people);
  if (state.status === 'playing' && !isOver) return null;
  const isReady = state.status === 'ready';
  const [headline, cause] = describeStatus(state, people, labels);
  // Bots need no keys, and at the start a wide card would hide a route, or one of many snakes.
  const isCrowded = state.options.maze || countPlayers(state) > 2;
  const hasHeadline = !isReady || (people.length > 0 && !isCrowded);
  const edge = clearEdge(state, people[0] ?? selectWinner(state) ?? 0);

  // The edge depends on the seed, which is drawn after mounting. Shown before, the card would jump.
  const awaitsSeed = isReady && state === storeOf(game).getInitialState().state;

  function goOn(): void {
    const store = storeOf(game);
    obey(store, 'start');
    // This button is about to vanish, and would take the focus with it.
    store.boards[0]?.focus({ preventScroll: true });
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
        padding: 'min(.7em,3cqh) 1em',
        borderRadius: '.8em',
        background: panel,
        boxShadow: `0 0 0 1.5px ${text},0 4px 14px #0005`,
        fontSize: 'clamp(11px,min(3.6cqw,9cqh),17px)',
        ...style,
      }}
    >
      {hasHeadline && (
        // On a narrow board the words wrap before the button does, which keeps the card low.
        <div
          style={{
            flex: '1 0 min-content',
            maxWidth: 'max-content',
            fontSize: isReady ? '1em' : '1.3em',
          }}
        >
          {headline}
          <div style={{ fontSize: '.72em', fontWeight: 400 }}>{cause}</div>
        </div>
      )}
      <Button
        onClick={goOn}
        style={{
          minHeight: 'clamp(24px,14cqh,40px)',
          padding: '0 1.1em',
          background: text,
          color: panel,
          outlineOffset: 2,
        }}
      >
        {isOver ? labels.restart : isReady ? labels.start : labels.resume}
      </Button>
      {children}
    </div>
  );
}
