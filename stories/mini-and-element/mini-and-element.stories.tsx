import type { Meta } from '@storybook/react-vite';
import customElement from './custom-element?story';
import lightAndDark from './light-and-dark?story';

/** Two other ways to put the game on a page: a small board, and a tag that needs no React. */
export default {
  title: 'API/Mini and the element',
  parameters: { tables: { "The mini board's props": 'MiniBoard' } },
} satisfies Meta;

/** `@snake/react/mini` takes its colours from the text round it. */
export const Mini = { ...lightAndDark, parameters: { ...lightAndDark.parameters, width: 800 } };

/** `@snake/element` is the full board, as one file. */
export const Element = { ...customElement, name: '<snake-game>' };
