import { selectHead, selectWinner } from '@snake/core';
import type { HTMLAttributes, ReactElement } from 'react';
import { useSnapshot } from '../hooks/use-snake-selector';
import { obey } from '../input/commands';
import { describeStatus } from '../labels/outcome';
import { storeOf } from '../store/controls';
import { isOverFor } from '../store/players';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { Button } from './button';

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
  const { game, look, labels } = useBoard('SnakeScreen');
  const screen = useSnapshot(game, ({ state, people }) => {
    const isOver = isOverFor(state, people);
    if (state.status === 'playing' && !isOver) return null;
    const [headline, cause] = describeStatus(state, people, labels);
    const isReady = state.status === 'ready';
    const head = selectHead(state, people[0] ?? selectWinner(state) ?? 0);
    return {
      headline: isReady && !people.length ? '' : headline,
      cause,
      action: isOver ? labels.restart : isReady ? labels.start : labels.resume,
      // Until the seed is drawn after mounting, a maze's head could be anywhere.
      edge: !isReady && head.y >= (state.options.rows - 0.5) / 2 ? 'top' : 'bottom',
    };
  });
  if (!screen) return null;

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
        insetInline: 0,
        [screen.edge]: 'max(2px,14cqh - 14px)',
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
      {screen.headline && (
        <div style={{ fontSize: game.status === 'ready' ? '1em' : '1.3em' }}>
          {screen.headline}
          <div style={{ fontSize: '.72em', fontWeight: 400 }}>{screen.cause}</div>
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
        {screen.action}
      </Button>
      {children}
    </div>
  );
}
