import { useCallback, useRef, type HTMLAttributes, type ReactElement } from 'react';
import type { StoreState } from '../store/game-store';
import { useBoard } from './board-context';
import { Countdown } from './countdown';
import { GameCanvas, type RenderSource } from './game-canvas';
import { usePartStyle } from './styling';
import { useFillGrid } from './use-fill-grid';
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
  const { store, options, appearance, countdown, hasScoreBar } = useBoard('SnakeField');
  const { cols, rows } = options;
  const box = useRef<HTMLDivElement>(null);
  useFillGrid(store, box, appearance);
  // The canvas subscribes to the store directly, so a tick causes no React render.
  const source = useCallback<RenderSource>(
    (show) => {
      const pass = (storeState: StoreState): void =>
        show({ ...storeState, players: storeState.localPlayers.humans });
      pass(store.getState());
      return store.subscribe(pass);
    },
    [store],
  );
  return (
    <GameCanvas
      {...props}
      {...usePartStyle('field', {}, props)}
      data-snake-field=""
      bars={hasScoreBar ? 1 : 0}
      cols={cols}
      rows={rows}
      appearance={appearance}
      source={source}
      boxRef={box}
    >
      <YouMarker />
      {props.children}
      {countdown > 0 && <Countdown />}
    </GameCanvas>
  );
}
