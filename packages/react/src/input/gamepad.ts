import type { GameStore } from '../store/game-store';
import { listen, undoAll, windowOf } from '../dom/listen';
import { isOverFor } from '../players/players';
import type { Command } from './bindings';
import { isOnShow, obey } from './commands';
import { directionOf } from './swipe';

/** By their numbers in the standard layout: A, Start and the d-pad. */
const BUTTONS = { 0: 'start', 9: 'pause', 12: 'up', 13: 'down', 14: 'left', 15: 'right' } as const;
const DEAD_ZONE = 0.5;

/** How many boards are listening. The only one on a page needn't have the focus. */
let boards = 0;

function commandsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): (Command | undefined)[] {
  const pressed = Object.entries(BUTTONS).filter(([button]) => buttons[+button]?.pressed);
  return [...pressed.map(([, command]) => command), directionOf(x, y, DEAD_ZONE)];
}

/** Gives each gamepad to a person, in order, and polls while any is connected. Returns its undo. */
export function attachGamepads(
  store: GameStore,
  board: HTMLElement,
  isGlobal: boolean,
): () => void {
  const view = windowOf(board);
  const held: (Command | undefined)[][] = [];
  let frame = 0;

  function connectedPads(): Gamepad[] {
    try {
      return [...view.navigator.getGamepads()].filter((pad) => !!pad);
    } catch {
      // The browser has no gamepads, or the page's permissions policy forbids them.
      return [];
    }
  }

  function poll(): void {
    const pads = connectedPads();
    if (frame) view.cancelAnimationFrame(frame);
    frame = pads.length && view.requestAnimationFrame(poll);

    pads.forEach((pad, seat) => {
      const commands = commandsOf(pad);
      const fresh = commands.filter((command) => !held[pad.index]?.includes(command));
      held[pad.index] = commands;
      if (!isGlobal && boards > 1 && !board.matches(':focus-within')) return;
      for (const command of fresh) {
        const { state, people } = store.getState().overview;
        const starts =
          command === 'pause' && (state.status === 'ready' || isOverFor(state, people));
        if (command && isOnShow(board))
          obey(store, starts ? 'start' : command, people[people.length > 1 ? seat : 0]);
      }
    });
  }

  boards++;
  poll();
  return undoAll(listen(view, 'gamepadconnected', poll), () => {
    boards--;
    if (frame) view.cancelAnimationFrame(frame);
  });
}
