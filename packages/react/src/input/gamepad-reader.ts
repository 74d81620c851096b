import type { Command } from './key-bindings';
import { directionOfOffset } from './offset-direction';

/** The command for each button of the standard layout: A, Start and the d-pad. */
const BUTTONS: [number, Command][] = [
  [0, 'start'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const DEAD_ZONE = 0.5;

export interface GamepadPress {
  command: Command;
  /** Which human player the gamepad belongs to, as an index into the list of humans. */
  slot: number;
}

/** Given the connected gamepads, it returns what has been pressed since it was last called. */
export type GamepadReader = (pads: Gamepad[]) => GamepadPress[];

/** The gamepads with a known layout. Any other could be a wheel, whose pedal would read as a stick. */
export function getConnectedGamepads(view: Window): Gamepad[] {
  try {
    return [...view.navigator.getGamepads()].filter((pad): pad is Gamepad => {
      return !!pad && pad.mapping !== '';
    });
  } catch {
    // The browser has no gamepads, or the page's permissions policy forbids them.
    return [];
  }
}

function commandsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Command[] {
  const pressed = BUTTONS.filter(([button]) => buttons[button]?.pressed);
  const stick = directionOfOffset({ x, y }, DEAD_ZONE);
  return [...pressed.map(([, command]) => command), ...(stick ? [stick] : [])];
}

export function createGamepadReader(): GamepadReader {
  /**
   * The slot of each gamepad, by its index. A disconnected one keeps its slot until another needs
   * it.
   */
  const slots = new Map<number, number>();
  let held = new Map<number, Command[]>();

  function assignSlot(index: number, pads: Gamepad[]): number {
    const takenSlots = pads.map((pad) => slots.get(pad.index));
    let slot = 0;
    while (takenSlots.includes(slot)) slot += 1;
    for (const [absent, oldSlot] of slots) if (oldSlot === slot) slots.delete(absent);
    slots.set(index, slot);
    return slot;
  }

  return (pads) => {
    const before = held;
    held = new Map(pads.map((pad) => [pad.index, commandsOf(pad)]));
    return [...held].flatMap(([index, commands]) => {
      const slot = slots.get(index) ?? assignSlot(index, pads);
      const fresh = commands.filter((command) => !before.get(index)?.includes(command));
      return fresh.map((command) => ({ command, slot }));
    });
  };
}
