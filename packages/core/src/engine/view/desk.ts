import { isInside, type Cell } from '../../board/cell';
import { show, type Check } from '../../errors/checks';
import { copyJson } from '../../errors/json';
import { fail, SnakeError } from '../../errors/snake-error';
import type { Draft } from '../../state/draft';
import type { GameState, Snake, TwistState } from '../../state/game-state';
import { findKind } from '../../state/kinds';
import type { Kind } from '../../things/kinds';
import type { Twist } from '../../twist-kit/twist';

/** One twist at work on one draft. */
export interface Visit {
  draft: Draft;
  own: TwistState;
  /** Whether `own.data` is a copy by now, which the twist may change. */
  hasData: boolean;
}

/** What the parts of a view share: the draft being played, and checks whose errors name the twist. */
export interface Desk {
  twist: Twist;
  /** `undefined` while none of the twist's hooks may run. */
  visit: Visit | undefined;
  current(): Visit;
  state(): GameState;
  refuse(request: string): never;
  check<T>(check: Check<T>, value: unknown, name: string): T;
  json<T>(value: T, name: string): T;
  cell(cell: Cell): Cell;
  /** For questions, where past an edge is a fair thing to ask about. */
  cellOrEdge(cell: Cell | undefined): Cell | undefined;
  snake(player: number): Snake;
  kind(name: string, type?: Kind['type']): Kind;
}

function isWhole(cell: Cell | undefined): cell is Cell {
  return Number.isInteger(cell?.x) && Number.isInteger(cell?.y);
}

export function createDesk(twist: Twist): Desk {
  const desk: Desk = {
    twist,
    visit: undefined,
    current: () => desk.visit ?? desk.refuse('the game after its hook had ended'),
    state: () => desk.current().draft.state,
    refuse(request) {
      const message = `The twist "${twist.name}" asked for ${request}`;
      fail('invalid-action', 'impossible-request', message, { twist: twist.name, request });
    },
    check(check, value, name) {
      try {
        return check(value, name);
      } catch (error) {
        if (!(error instanceof SnakeError)) throw error;
        return desk.refuse(`something impossible: ${error.message}`);
      }
    },
    json: (value, name) => desk.check(() => copyJson(value, name), value, name),
    cell(cell) {
      // Adding 0 turns -0, which JSON can't hold, into 0.
      if (isWhole(cell) && isInside(desk.state().options, cell))
        return { x: cell.x + 0, y: cell.y + 0 };
      const { x, y }: Partial<Cell> = cell ?? {};
      return desk.refuse(`a cell that isn't on the board: x ${show(x)}, y ${show(y)}`);
    },
    cellOrEdge(cell) {
      const isPastEdge = !cell || (isWhole(cell) && !isInside(desk.state().options, cell));
      return isPastEdge ? undefined : desk.cell(cell);
    },
    snake(player) {
      const snake = Number.isInteger(player) ? desk.state().snakes[player] : undefined;
      return snake ?? desk.refuse(`a player who isn't in the game: ${show(player)}`);
    },
    kind(name, type) {
      const kind = findKind(desk.state(), name);
      if (kind && (!type || kind.type === type)) return kind;
      return desk.refuse(
        `a kind of ${type ?? 'thing'} that no twist of this game declares: ${show(name)}`,
      );
    },
  };
  return desk;
}
