import { SnakeBoard, useSnakeGame, type SnakeGame } from '@snake/react';
import { useImperativeHandle, type ReactElement, type RefObject } from 'react';
import type { BoardOptions, SnakeGameElementOptions, SnakeGameEventMap } from './options';

interface GameProps {
  options: SnakeGameElementOptions;
  /** The `<snake-game>`, which sends the events. */
  target: Element;
  gameRef?: RefObject<SnakeGame | null>;
}

/** The board inside `<snake-game>`. */
export function Game({ options, target, gameRef }: GameProps): ReactElement {
  const {
    theme,
    motion,
    cellSize,
    fill,
    stats,
    labels,
    sound,
    muted,
    onMutedChange,
    keyboard,
    keys,
    gamepad,
    locked,
    ...gameOptions
  } = options;
  const boardOptions = {
    theme,
    motion,
    cellSize,
    fill,
    stats,
    labels,
    sound,
    muted,
    onMutedChange,
    keyboard,
    keys,
    gamepad,
    locked,
  } satisfies Record<keyof BoardOptions, unknown>;

  function sendEventAndCall<Detail>(
    type: keyof SnakeGameEventMap,
    callback?: (detail: Detail) => void,
  ): (detail: Detail) => void {
    return (detail) => {
      target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      callback?.(detail);
    };
  }

  const game = useSnakeGame({
    ...gameOptions,
    onEat: sendEventAndCall('eat', options.onEat),
    onStatusChange: sendEventAndCall('statuschange', options.onStatusChange),
    onGameOver: sendEventAndCall('gameover', options.onGameOver),
  });
  useImperativeHandle(gameRef, () => game, [game]);
  const name = target.getAttribute('aria-label') ?? undefined;
  return <SnakeBoard {...boardOptions} aria-label={name} game={game} />;
}
