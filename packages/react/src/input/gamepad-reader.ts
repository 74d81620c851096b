import type { Command } from './bindings';
import { directionOf } from './stroke';

/** By their numbers in the standard layout: A, Start and the d-pad. */
const BUTTONS: [number, Command][] = [
  [0, 'start'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const DEAD_ZONE = 0.5;

export interface Press {
  command: Command;
  /** The gamepad's place among the people, from 0. */
  seat: number;
}

/** Given the connected gamepads, it returns what has been pressed since it was last called. */
export type GamepadReader = (pads: Gamepad[]) => Press[];

/** The gamepads whose layout is known. Any other may be a wheel, with a pedal where a stick should be. */
export function connectedPads(view: Window): Gamepad[] {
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
  const stick = directionOf({ x, y }, DEAD_ZONE);
  return [...pressed.map(([, command]) => command), ...(stick ? [stick] : [])];
}

export function createGamepadReader(): GamepadReader {
  /** By each gamepad's index. One that has gone keeps its seat until another needs it. */
  const seats = new Map<number, number>();
  let held = new Map<number, Command[]>();

  function seatNewcomer(index: number, pads: Gamepad[]): number {
    const takenSeats = pads.map((pad) => seats.get(pad.index));
    let seat = 0;
    while (takenSeats.includes(seat)) seat += 1;
    for (const [absent, oldSeat] of seats) if (oldSeat === seat) seats.delete(absent);
    seats.set(index, seat);
    return seat;
  }

  return (pads) => {
    const before = held;
    held = new Map(pads.map((pad) => [pad.index, commandsOf(pad)]));
    return [...held].flatMap(([index, commands]) => {
      const seat = seats.get(index) ?? seatNewcomer(index, pads);
      const fresh = commands.filter((command) => !before.get(index)?.includes(command));
      return fresh.map((command) => ({ command, seat }));
    });
  };
}
