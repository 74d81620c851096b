// The private state in public terms. These are copies, so that nobody can change a state through them.
import { copyCell, type Cell } from '../board/cell';
import type { Thing } from '../entities/entities';
import type { Move, ServedFood } from '../twist-api/twist-game';
import { segmentIndex } from './body';
import type { PlannedMove } from './draft';
import type { GameState, Occupant, PlacedFood } from './game-state';
import { occupantsOf } from './grid';
import { isHarmful } from './kinds';

/** A deep copy of what is in a state already, and so is known to be JSON. */
export function deepCopy<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  const fields = { ...value };
  for (const key in fields)
    if (typeof fields[key] === 'object') fields[key] = deepCopy(fields[key]);
  return fields;
}

export function toServedFood({ food, serving }: PlacedFood): ServedFood {
  const described = deepCopy(food) as ServedFood;
  if (serving) described.serving = serving;
  return described;
}

export function toThing(state: GameState, occupant: Occupant): Thing {
  switch (occupant.type) {
    case 'food':
      return {
        type: 'food',
        food: deepCopy(occupant.food),
        harmful: isHarmful(state, occupant.food),
      };
    case 'piece':
      return { type: 'piece', piece: deepCopy(occupant.piece) };
    case 'segment': {
      const { player, layer } = occupant;
      const index = segmentIndex(state.snakes[player]!, occupant);
      return { type: 'segment', player, index, ...(layer !== null && { layer }) };
    }
    default:
      return { type: 'wall' };
  }
}

export function thingsAt(state: GameState, cell: Cell | undefined): Thing[] {
  return occupantsOf(state, cell)
    .filter(({ type }) => type !== 'unreachable')
    .map((occupant) => toThing(state, occupant));
}

export function toMove({ snake, direction, from, to, food, waits, crash }: PlannedMove): Move {
  return {
    player: snake.player,
    direction,
    from: copyCell(from),
    to: to && copyCell(to),
    food: food && toServedFood(food),
    outcome: crash ? 'dies' : waits ? 'waits' : 'goes',
  };
}
