import { SnakeBoard } from '../index';
import { SnakeBoard as MiniBoard } from '../mini';
import { MiniRoot } from '../mini/mini-root';
import { useMiniStore } from '../mini/use-mini-store';
import { createControls } from '../store/controls';
import { mount } from './mount';

/** The mini board has no hook, so this renders its two halves, and makes a `game` of its store. */
function MiniHost({ options: { autoStart, ...rules }, props, seen }) {
  const store = useMiniStore(rules, { autoStart });
  seen({
    ...createControls(store, () => null),
    get status() {
      return store.getState().state.status;
    },
  });
  return <MiniRoot store={store} {...props} />;
}

export function mountMini(options = {}, props = {}, renderOptions = {}) {
  return mount(options, props, renderOptions, MiniHost);
}

/** For `describe.each`, in the tests that both boards must pass. */
export const BOTH_BOARDS = [
  { board: 'full', SnakeBoard, mount },
  { board: 'mini', SnakeBoard: MiniBoard, mount: mountMini },
];
