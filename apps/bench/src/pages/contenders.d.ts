// These are installed only when the benchmark runs, so the parts that it uses are declared here.

declare module 'react-game-snake' {
  export interface Context {
    updateSnake(snake: { parts: { x: number; y: number }[] }): void;
  }
  export const SnakeGame: import('react').FunctionComponent<{
    countOfHorizontalFields: number;
    countOfVerticalFields: number;
    fieldSize: number;
    loopTime: number;
    colors: Record<'field' | 'food' | 'snake', string>;
    onLoopStart(context: Context): void;
    onLoose(): void;
  }>;
}

declare module 'react-snake-lib' {
  export const Snake: import('react').FunctionComponent<{
    size: number;
    snakeSpeed: number;
    noWall: boolean;
    onGameOver(): void;
  }>;
}
