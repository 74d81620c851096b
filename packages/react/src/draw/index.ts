// The entry `@snake/react/draw`. Nothing that it imports may import React.
export { defineLook } from '../looks/define-look';
export { candyTheme } from '../themes/candy';
export { cosmosTheme } from '../themes/cosmos';
export { mixedFruit } from '../themes/mixed-fruit';
export { reefTheme } from '../themes/reef';
export { themeNames } from '../themes/resolve-theme';
export { snakeColors } from '../themes/snake-colors';
export type { Theme, ThemeName } from '../themes/theme';
export { createFrameDrawer, drawGame, type FrameDrawer } from './draw-game';
export type { DrawOptions } from './draw-options';
export type { CanvasLibrary, DrawTarget } from './node-backend';
export { prepareThemeForWorker } from './prepare-theme-for-worker';
