import { directions, type Direction } from '@snake/core';
import { fieldsOf, throwError, throwInvalid } from '@snake/core/checks';
import { forKeys, INVALID_PROP, perPlayer } from '../props/check-props';

export type Command = Direction | 'pause' | 'start';

/** One player's keys, as `KeyboardEvent.code` values. A command that is left out keeps its default. */
export type KeyBindings = Partial<Record<Command, string | readonly string[]>>;

export interface Binding {
  command: Command;
  player: number;
}

export type Keymap = Map<string, Binding>;

type KeySet = Readonly<Record<Direction, readonly string[]> & KeyBindings>;

export const ARROW_KEYS: KeySet = {
  up: ['ArrowUp'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  pause: ['Space'],
  start: ['Enter'],
};
export const WASD_KEYS: KeySet = { up: ['KeyW'], right: ['KeyD'], down: ['KeyS'], left: ['KeyA'] };

/**
 * The default keys of the first four human players. A single player has the first two sets.
 *
 * @example
 * defaultKeys[1].up; // ['KeyW']
 */
export const defaultKeys: readonly [KeySet, KeySet, KeySet, KeySet] = [
  ARROW_KEYS,
  WASD_KEYS,
  { up: ['KeyI'], right: ['KeyL'], down: ['KeyK'], left: ['KeyJ'] },
  { up: ['Numpad8'], right: ['Numpad6'], down: ['Numpad2', 'Numpad5'], left: ['Numpad4'] },
];

// Tab and the modifiers are left out, since the page needs them.
const CODE =
  /^(Key[A-Z]|Digit\d|F\d\d?|(Arrow|Page|Bracket)(Up|Down|Left|Right)|(Numpad|Intl|Back)\w+|Space|Enter|Escape|Home|End|Insert|Delete|Comma|Period|Slash|Semicolon|Quote|Minus|Equal)$/;

export function isDirection(command: Command): command is Direction {
  return command !== 'pause' && command !== 'start';
}

function codesOf(bindings: KeyBindings | undefined, command: Command): string[] {
  return bindings?.[command] === undefined ? [] : [bindings[command]].flat();
}

/** Binds the host's keys, and then gives the default sets to the human players in order. */
export function createKeymap(
  humans: readonly number[],
  keys: readonly (KeyBindings | null)[] = [],
): Keymap {
  const commands: Command[] = [...directions, 'pause', 'start'];
  // Each value is checked in `bind`.
  const checkBindings = fieldsOf(forKeys(commands, (codes) => codes as string));
  const givenKeys = perPlayer(checkBindings)(keys, 'keys', INVALID_PROP);
  const keymap: Keymap = new Map();

  function bind(code: string, command: Command, player: number): void {
    const name = `keys[${player}].${command}`;
    if (!CODE.test(code)) {
      throwInvalid(name, 'a KeyboardEvent.code such as "KeyW" or "ArrowUp"', code, INVALID_PROP);
    }
    const taken = keymap.get(code);
    if (taken) {
      const other = `keys[${taken.player}].${taken.command}`;
      throwError(INVALID_PROP, 'key-bound-twice', `${code} is bound to ${other} and to ${name}`, {
        code,
        name,
        other,
      });
    }
    keymap.set(code, { command, player });
  }

  function bindDefaults(set: KeySet | undefined, command: Command, player: number): void {
    if (keys[player]?.[command]) return;
    for (const code of codesOf(set, command)) {
      // A player may rebind their own default key. Taking another human's default key is an error.
      const holder = keymap.get(code)?.player;
      const givesWay = holder !== undefined && (holder === player || !humans.includes(holder));
      if (!givesWay) bind(code, command, player);
    }
  }

  givenKeys.forEach((given = {}, player) => {
    for (const command of Object.keys(given) as Command[]) {
      for (const code of codesOf(given, command)) bind(code, command, player);
    }
  });
  // Free the direction keys of bots and remote players, for the humans or the page to use.
  for (const [code, { command, player }] of keymap) {
    if (isDirection(command) && !humans.includes(player)) keymap.delete(code);
  }

  const slots = humans.length === 1 ? [...humans, ...humans] : humans;
  slots.forEach((player, slot) => {
    for (const direction of directions) bindDefaults(defaultKeys[slot], direction, player);
  });
  for (const command of ['pause', 'start'] as const) {
    if (!keys[0]?.[command]) bindDefaults(defaultKeys[0], command, humans[0] ?? 0);
  }
  return keymap;
}

/** Whether all four arrow keys are bound to directions. */
export function usesArrowKeys(keymap: Keymap): boolean {
  return directions.every((direction) => {
    const command = keymap.get(defaultKeys[0][direction][0]!)?.command;
    return command !== undefined && isDirection(command);
  });
}
