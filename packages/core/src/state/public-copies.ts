// Converts parts of the private state to public types. They are copies, so they can't change a state.
import { copyCell, type Cell } from '../board/cell';
import type { Thing } from '../entities/entities';
import type { Move, ServedFood } from '../twist-api/twist-game';
import { addWork } from '../work/count-work';
import { segmentIndex } from './body';
import type { PlannedMove } from './draft';
import type { GameState, Occupant, PlacedFood } from './game-state';
import { occupantsOf } from './grid';
import { isHarmful } from './kinds';

/** A deep copy, without checks, of a value that comes from a state and so is known to be JSON. */
export function deepCopy<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value;
  addWork(10);
  if (Array.isArray(value)) {
    addWork(value.length * 2);
    return value.map(deepCopy) as T;
  }
  const fields = { ...value };
  for (const key in fields) {
    addWork(2);
    if (typeof fields[key] === 'object') fields[key] = deepCopy(fields[key]);
  }
  return fields;
}

export function toServedFood({ food, serving }: PlacedFood): ServedFood {
  const described = deepCopy(food) as ServedFood;
  if (serving) described.serving = serving;
  return described;
}

export function toThing(state: GameState, occupant: Occupant): Thing {
  addWork(8);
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
  addWork(6);
  return {
    player: snake.player,
    direction,
    from: copyCell(from),
    to: to && copyCell(to),
    food: food && toServedFood(food),
    outcome: crash ? 'dies' : waits ? 'waits' : 'goes',
  };
}
