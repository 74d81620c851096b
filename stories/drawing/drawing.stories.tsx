import type { Meta } from '@storybook/react-vite';
import drawGame from './draw-game?story';
import drawInWorker from './draw-in-worker?story';
import frameDrawer from './frame-drawer?story';

/** `@snake/react/draw` draws a game on a canvas of your own: in a page, in a worker or in Node. */
export default {
  title: 'API/Drawing',
  parameters: { tables: { Options: 'DrawOptions' } },
} satisfies Meta;

/** Draws one state. */
export const DrawGame = { ...drawGame, name: 'drawGame' };

/** Draws any moment between two ticks, for a video or a GIF. Move the slider. */
export const CreateFrameDrawer = { ...frameDrawer, name: 'createFrameDrawer' };

/** Lets a worker draw a theme that has pictures. */
export const PrepareThemeForWorker = { ...drawInWorker, name: 'prepareThemeForWorker' };
