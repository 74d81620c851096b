import { SnakeGameElement } from './snake-game-element';

export type { SnakeGameElement };
export type { SnakeGameElementOptions, SnakeGameEventMap } from './options';

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }
}

// A server has no custom elements, and a page may load this file twice.
if (globalThis.customElements && !customElements.get('snake-game')) {
  customElements.define('snake-game', SnakeGameElement);
}
