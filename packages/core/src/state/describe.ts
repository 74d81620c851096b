// The private state in public terms. These are copies, so that nobody can change a state through them.
import { cellOf, type Cell } from '../board/cell';
import type { Thing } from '../things/things';
import type { Move, ServedFood } from '../twist-kit/twist-game';
import { indexOf } from './body';
import type { Plan } from './draft';
import type { GameState, Occupant, PlacedFood } from './game-state';
import { occupantsOf } from './grid';
import { isHarmful } from './kinds';

/** A deep copy of what is in a state already, and so is known to be JSON. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const fields = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

export function describeFood({ food, serving }: PlacedFood): ServedFood {
  const described = copy(food) as ServedFood;
  if (serving) described.serving = serving;
  return described;
}

export function describeOccupant(state: GameState, occupant: Occupant): Thing {
  switch (occupant.type) {
    case 'food':
      return { type: 'food', food: copy(occupant.food), harmful: isHarmful(state, occupant.food) };
    case 'piece':
      return { type: 'piece', piece: copy(occupant.piece) };
    case 'segment': {
      const { player, layer } = occupant;
      const index = indexOf(state.snakes[player]!, occupant);
      return { type: 'segment', player, index, ...(layer !== null && { layer }) };
    }
    default:
      return { type: 'wall' };
  }
}

export function thingsAt(state: GameState, cell: Cell | undefined): Thing[] {
  return occupantsOf(state, cell)
    .filter(({ type }) => type !== 'pocket')
    .map((occupant) => describeOccupant(state, occupant));
}

export function describePlan({ snake, direction, from, to, food, waits, crash }: Plan): Move {
  return {
    player: snake.player,
    direction,
    from: cellOf(from),
    to: to && cellOf(to),
    food: food && describeFood(food),
    outcome: crash ? 'dies' : waits ? 'waits' : 'goes',
  };
}
