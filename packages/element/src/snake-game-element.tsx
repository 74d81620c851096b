import { checkObject } from '@snake/core/checks';
import type { SnakeGame } from '@snake/react';
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { addAttributeToError, ATTRIBUTE_NAMES, readAttributes } from './attributes';
import { Game } from './game';
import type { SnakeGameElementOptions, SnakeGameEventMap } from './options';

/** Defaults, which any rule of the page overrides. As a flex box, the element passes its `max-height` on to the board. */
const HOST_CSS =
  ':host{display:flex;flex-direction:column;min-width:0}:host([hidden]){display:none}';

/** A server has no `HTMLElement`, and must still be able to import this file. */
const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

type EventMap = SnakeGameEventMap & HTMLElementEventMap;

/** `addEventListener` or `removeEventListener`, with the types of the game's events. */
type ListenerMethod = (<Type extends keyof EventMap>(
  type: Type,
  listener: (event: EventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

/**
 * `<snake-game>`: the full board as a custom element.
 *
 * @example
 * const game = document.querySelector('snake-game')!;
 * game.options = { food: { count: 3 } };
 * game.addEventListener('gameover', ({ detail }) => save(detail.score));
 */
export class SnakeGameElement extends BaseElement {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTE_NAMES, 'aria-label'];
  declare addEventListener: ListenerMethod;
  declare removeEventListener: ListenerMethod;

  readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #game = createRef<SnakeGame>();
  #options: SnakeGameElementOptions = {};
  #root: Root | undefined;
  #needsUpdate = false;

  constructor() {
    super();
    // If `options` was set before this file loaded, it is a plain property that hides the setter.
    if (Object.hasOwn(this, 'options')) {
      this.#options = this.options;
      Reflect.deleteProperty(this, 'options');
    }
  }

  /** Any of the options. An attribute overrides the option with its name. Assign a new object to change them. */
  get options(): SnakeGameElementOptions {
    return this.#options;
  }

  set options(options: SnakeGameElementOptions | null | undefined) {
    this.#options = options ?? {};
    this.#requestUpdate();
  }

  /** Starts a ready game. If a person plays, it focuses the board. */
  start(): void {
    this.#getGame()?.start();
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#getGame()?.pause();
  }

  /** Resumes a paused game. If a person plays, it focuses the board. */
  resume(): void {
    this.#getGame()?.resume();
  }

  /** Sets up a new game, with the current attributes and options. */
  restart(): void {
    this.#getGame()?.restart();
  }

  /** The board takes the focus, so it has to be rendered first. */
  override focus(options?: FocusOptions): void {
    this.#update();
    super.focus(options);
  }

  connectedCallback(): void {
    this.#requestUpdate();
  }

  disconnectedCallback(): void {
    this.#requestUpdate();
  }

  attributeChangedCallback(): void {
    this.#requestUpdate();
  }

  /** The board's listeners are on the old document's window, so it has to be mounted again. */
  adoptedCallback(): void {
    this.#unmount();
  }

  /** Waits for a microtask, so that related attributes change together, and a move isn't taken for a removal. */
  #requestUpdate(): void {
    this.#needsUpdate = true;
    queueMicrotask(() => this.#update());
  }

  #getGame(): SnakeGame | null {
    this.#update();
    return this.#game.current;
  }

  #update(): void {
    if (!this.#needsUpdate) return;
    this.#needsUpdate = false;
    const view = this.ownerDocument.defaultView;
    if (!this.isConnected || !view) return this.#unmount();

    let options: SnakeGameElementOptions;
    try {
      options = { ...checkObject(this.#options, 'options'), ...readAttributes(this) };
      // The board checks its props as it renders. A trial render lets the real one keep its game.
      renderToString(<Game options={options} target={this} />);
    } catch (error) {
      throw addAttributeToError(error, this);
    }

    if (!this.#root) {
      // A content security policy allows a constructed style sheet, unlike a <style> element.
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(HOST_CSS);
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#root = createRoot(this.#shadow);
    }
    flushSync(() =>
      this.#root!.render(<Game options={options} target={this} gameRef={this.#game} />),
    );
  }

  #unmount(): void {
    this.#root?.unmount();
    this.#root = undefined;
  }
}
