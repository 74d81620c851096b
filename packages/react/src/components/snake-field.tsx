import { useCallback, type HTMLAttributes, type ReactElement } from 'react';
import type { Snapshot } from '../store/game-store';
import { useBoard } from './board-context';
import { Count } from './count';
import { Stage, type Feed } from './stage';
import { usePart } from './styling';
import { YouMarker } from './you-marker';

/**
 * The part of a `<SnakeBoard>` where the game is drawn. Its children are laid over the canvas.
 *
 * @example
 * <SnakeBoard>
 *   <SnakeField>
 *     <SnakeScreen />
 *   </SnakeField>
 * </SnakeBoard>
 */
export function SnakeField(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const { store, options, look, count, hasBar } = useBoard('SnakeField');
  const { cols, rows } = options;
  // The canvas follows the store directly, so a tick costs no React render.
  const feed = useCallback<Feed>(
    (show) => {
      const pass = (snapshot: Snapshot): void =>
        show({ ...snapshot, players: snapshot.seating.people });
      pass(store.getState());
      return store.subscribe(pass);
    },
    [store],
  );
  return (
    <Stage
      {...props}
      {...usePart('field', {}, props)}
      data-snake-field=""
      bars={hasBar ? 1 : 0}
      cols={cols}
      rows={rows}
      look={look}
      feed={feed}
    >
      <YouMarker />
      {props.children}
      {count > 0 && <Count />}
    </Stage>
  );
}
