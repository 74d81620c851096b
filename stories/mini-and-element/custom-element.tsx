import '@snake/element';
import { createElement, type ReactElement } from 'react';

/** In HTML: <snake-game preset="arcade" theme="lcd" wrap></snake-game> */
export default function CustomElement(): ReactElement {
  return createElement('snake-game', { preset: 'arcade', theme: 'lcd', wrap: '' });
}
