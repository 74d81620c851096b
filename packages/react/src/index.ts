'use client';

export { SnakeBoard, type SnakeBoardProps } from './components/snake-board';
export { SnakeField } from './components/snake-field';
export { SnakePad, type SnakePadProps } from './components/snake-pad';
export { SnakeReplay, type SnakeReplayProps } from './components/snake-replay';
export { SnakeScoreBar } from './components/snake-score-bar';
export { SnakeScreen } from './components/snake-screen';
export { SnakeView, type SnakeViewProps } from './components/snake-view';
export { useSnakeGame } from './hooks/use-snake-game';
export { useSnakeSelector } from './hooks/use-snake-selector';
export type { KeyBindings } from './input/bindings';
export { koreanLabels } from './labels/korean';
export type { Labels } from './labels/labels';
export type { SnakeGame } from './store/controls';
export type { GameResult, SnakeGameOptions } from './store/options';
export type { Stat } from './themes/preset-looks';
export type { Motion, Theme, ThemeName } from './themes/theme';
export { themeNames } from './themes/themes';
