declare global {
  interface Window {
    /** The kinds of thing that the page's scripts have started and not yet stopped. */
    openResources(): string[];
  }
}

/** Runs in the page before its own scripts, and tracks their timers, observers, listeners and audio. */
export function trackOpenResources() {
  const running = new Map<unknown, string>();
  const listeners: unknown[][] = [];
  const contexts: AudioContext[] = [];
  const isFromPage = () => /\/assets\/|snake-game\.js/.test(new Error().stack!);

  function spy(owner: object, name: string, see: (self: unknown, ...args: unknown[]) => void) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
      see(this ?? window, ...args);
      return original.apply(this, args);
    });
  }

  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ] as const) {
    const original = Reflect.get(window, set) as (...args: unknown[]) => number;
    Reflect.set(window, set, (callback: (time: unknown) => void, delay: unknown) => {
      const id = original((time: unknown) => {
        if (set !== 'setInterval') running.delete(set + id);
        callback(time);
      }, delay);
      if (isFromPage()) running.set(set + id, 'timer');
      return id;
    });
    spy(window, clear, (_, id) => running.delete(set + id));
  }

  for (const { prototype } of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    spy(prototype, 'observe', (observer) => isFromPage() && running.set(observer, 'observer'));
    spy(prototype, 'disconnect', (observer) => running.delete(observer));
  }

  const describe = (target: unknown, type: unknown, listener: unknown, options: unknown) => [
    target,
    type,
    listener,
    options === true || !!(options as EventListenerOptions)?.capture,
  ];
  spy(EventTarget.prototype, 'addEventListener', (target, type, listener, options) => {
    // An element's listeners are removed with it, and React never removes its `selectionchange` one.
    if (isFromPage() && !(target instanceof Element) && type !== 'selectionchange') {
      listeners.push(describe(target, type, listener, options));
    }
  });
  spy(EventTarget.prototype, 'removeEventListener', (target, type, listener, options) => {
    const removed = describe(target, type, listener, options);
    const index = listeners.findIndex((added) => added.every((part, i) => part === removed[i]));
    if (index >= 0) listeners.splice(index, 1);
  });

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };

  window.openResources = () => {
    const audio = contexts.filter(({ state }) => state !== 'closed').map(() => 'audio');
    return [...new Set([...running.values(), ...listeners.map(() => 'listener'), ...audio])].sort();
  };
}
