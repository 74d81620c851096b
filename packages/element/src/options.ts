import type { GameEvent, Status } from '@snake/core';
import type {
  GameResult,
  KeyBindings,
  LabelOverrides,
  Motion,
  SnakeGameOptions,
  Stat,
  Theme,
  ThemeName,
} from '@snake/react';

/** The props of `<SnakeBoard>` that the element takes. They are written out so that its types don't need React's. */
export interface BoardOptions {
  theme?: ThemeName | Theme;
  motion?: Motion;
  cellSize?: number;
  fill?: boolean;
  stats?: readonly Stat[];
  labels?: LabelOverrides;
  sound?: boolean;
  muted?: boolean;
  onMutedChange?: (muted: boolean) => void;
  keyboard?: 'focus' | 'window' | 'off';
  keys?: readonly (KeyBindings | null)[];
  gamepad?: boolean;
  locked?: boolean;
}

/** What `element.options` takes: the options of `useSnakeGame`, and the board's own. */
export interface SnakeGameElementOptions extends SnakeGameOptions, BoardOptions {}

/** The events that `<snake-game>` sends. They bubble. */
export interface SnakeGameEventMap {
  eat: CustomEvent<Extract<GameEvent, { type: 'eat' }>>;
  statuschange: CustomEvent<Status>;
  gameover: CustomEvent<GameResult>;
}
