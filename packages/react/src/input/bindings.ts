import type { Direction } from '@snake/core';
import { DIRECTIONS } from '../draw/cells';
import { check, givenFields, refuse } from '../props/checks';

export type Command = Direction | 'pause' | 'start';

/** One player's keys, as `KeyboardEvent.code` values. A command that is left out keeps its default. */
export type KeyBindings = Partial<Record<Command, string | readonly string[]>>;

export type Keymap = Map<string, { command: Command; player: number }>;

const COMMANDS: Command[] = [...DIRECTIONS, 'pause', 'start'];

/** Each person's keys, in the order of `DIRECTIONS`. A fifth key is a second way down. */
const DEFAULTS = [
  ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
  ['KeyW', 'KeyD', 'KeyS', 'KeyA'],
  ['KeyI', 'KeyL', 'KeyK', 'KeyJ'],
  ['Numpad8', 'Numpad6', 'Numpad2', 'Numpad4', 'Numpad5'],
];

// Tab and the modifiers are left out, since the page needs them.
const CODE =
  /^(Key[A-Z]|Digit\d|F\d\d?|(Arrow|Page|Bracket)(Up|Down|Left|Right)|(Numpad|Intl|Back)\w+|Space|Enter|Escape|Home|End|Insert|Delete|Comma|Period|Slash|Semicolon|Quote|Minus|Equal)$/;

/** Binds the given keys, then deals the default sets to the people in order. */
export function createKeymap(people: number[], keys: readonly (KeyBindings | null)[] = []): Keymap {
  check('keys', keys, Array.isArray(keys), 'a list with an entry for each player');
  const keymap: Keymap = new Map();

  function bind(code: string, command: Command, player: number): void {
    const name = `keys[${player}].${command}`;
    check(name, code ?? null, CODE.test(code), 'a KeyboardEvent.code such as "KeyW" or "ArrowUp"');
    const taken = keymap.get(code);
    if (taken) refuse(`${code} is bound to keys[${taken.player}].${taken.command} and to ${name}`);
    keymap.set(code, { command, player });
  }

  function bindDefault(code: string, command: Command, player: number): void {
    // People may put their own default keys to other uses, but not each other's.
    const holder = keymap.get(code)?.player;
    const givesWay = holder !== undefined && (holder === player || !people.includes(holder));
    if (!keys[player]?.[command] && !givesWay) bind(code, command, player);
  }

  keys.forEach((bindings, player) => {
    const given = givenFields(`keys[${player}]`, bindings ?? undefined, COMMANDS);
    for (const [command, codes] of Object.entries(given)) {
      for (const code of [codes].flat()) bind(code, command as Command, player);
    }
  });
  // Alone, a person has the first two sets.
  (people.length === 1 ? [...people, ...people] : people).forEach((player, seat) => {
    DEFAULTS[seat]?.forEach((code, way) => bindDefault(code, DIRECTIONS[way] ?? 'down', player));
  });
  bindDefault('Space', 'pause', 0);
  bindDefault('Enter', 'start', 0);
  return keymap;
}
