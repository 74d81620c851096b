import type { SnakeRoom, SnakeRoomOptions } from '@snake/online';
import type {
  ControlledSnakeGameOptions,
  Labels,
  SnakeBoardProps,
  SnakeCellProps,
  SnakeGame,
  SnakeGameOptions,
  SnakePadProps,
  SnakeReplayProps,
  SnakeScreenProps,
  SnakeViewProps,
  UncontrolledSnakeGame,
} from '@snake/react';
import type { DrawOptions } from '@snake/react/draw';
import type { SnakeBoardProps as MiniBoardProps } from '@snake/react/mini';
import type { CSSProperties, ReactNode } from 'react';

/** Tables leave out what comes from React's own types, so these stand for all of a `div`'s props. */
interface Div {
  /** Goes to the root, like any other prop of a `div`. */
  className?: string;
  /** Laid over the root's own style. */
  style?: CSSProperties;
}

/** The type behind each props table. A component's table has the component's name. */
export interface Tables {
  SnakeBoard: SnakeBoardProps & Div;
  SnakeView: SnakeViewProps & Div;
  SnakeReplay: SnakeReplayProps & Div;
  SnakePad: SnakePadProps & Div;
  SnakeField: Div & {
    /** Laid over the canvas. */
    children?: ReactNode;
  };
  SnakeLayer: Div & {
    /** Laid over the playable cells. */
    children?: ReactNode;
  };
  SnakeCell: SnakeCellProps & Div;
  SnakeScoreBar: Div & {
    /** Shown after the figures, and before the buttons. */
    children?: ReactNode;
  };
  SnakeScreen: SnakeScreenProps &
    Div & {
      /** Shown after the button. */
      children?: ReactNode;
    };
  SnakeGameOptions: SnakeGameOptions;
  UncontrolledSnakeGame: UncontrolledSnakeGame;
  ControlledSnakeGameOptions: ControlledSnakeGameOptions;
  SnakeGame: SnakeGame;
  SnakeRoomOptions: SnakeRoomOptions;
  SnakeRoom: SnakeRoom;
  DrawOptions: DrawOptions;
  MiniBoard: MiniBoardProps & Div;
  Labels: Labels;
}
