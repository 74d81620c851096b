import { isInside, type Cell } from '../board/cell';
import type { Kind } from '../entities/kinds';
import { formatValue, type Check } from '../errors/checks';
import { throwError, SnakeError } from '../errors/snake-error';
import { copyJson } from '../options/copy-json';
import type { Draft } from '../state/draft';
import type { GameState, Snake, TwistState } from '../state/game-state';
import { findKind } from '../state/kinds';
import type { Twist } from '../twist-api/twist';
import { addWork } from '../work/count-work';

/** The set-up or the tick during which a twist's hooks are being called. */
interface HookCall {
  draft: Draft;
  twistState: TwistState;
  /** Whether `twistState.data` has been copied, so that the twist may change it. */
  isDataCopied: boolean;
  /** A copy of the twist's options, once it has asked for them. */
  options?: object;
}

/** What the functions of a twist's `game` share: the draft, and checks whose errors name the twist. */
export interface TwistContext {
  twist: Twist;
  /** `undefined` while none of the twist's hooks may run. */
  call: HookCall | undefined;
  currentCall(): HookCall;
  state(): GameState;
  throwImpossible(request: string): never;
  check<T>(check: Check<T>, value: unknown, name: string): T;
  json<T>(value: T, name: string): T;
  cell(cell: Cell): Cell;
  /** Like `cell`, but gives `undefined` for a cell past an edge, which a query may ask about. */
  cellOrEdge(cell: Cell | undefined): Cell | undefined;
  snake(player: number): Snake;
  kind(name: string, type?: Kind['type']): Kind;
}

function isWhole(cell: Cell | undefined): cell is Cell {
  return Number.isInteger(cell?.x) && Number.isInteger(cell?.y);
}

export function createTwistContext(twist: Twist): TwistContext {
  const context: TwistContext = {
    twist,
    call: undefined,
    currentCall() {
      // Every function of a twist's `game` gets here, so no call from a twist goes uncounted.
      addWork(4);
      return context.call ?? context.throwImpossible('the game after its hook had ended');
    },
    state: () => context.currentCall().draft.state,
    throwImpossible(request) {
      const message = `The twist "${twist.name}" asked for ${request}`;
      throwError('invalid-twist', 'impossible-request', message, { twist: twist.name, request });
    },
    check(check, value, name) {
      addWork(5);
      try {
        return check(value, name);
      } catch (error) {
        if (!(error instanceof SnakeError) || error.code === 'too-large') throw error;
        return context.throwImpossible(`something impossible: ${error.message}`);
      }
    },
    json: (value, name) => context.check(() => copyJson(value, name), value, name),
    cell(cell) {
      // Adding 0 turns -0, which JSON can't hold, into 0.
      if (isWhole(cell) && isInside(context.state().options, cell))
        return { x: cell.x + 0, y: cell.y + 0 };
      const { x, y }: Partial<Cell> = cell ?? {};
      return context.throwImpossible(
        `a cell that isn't on the board: x ${formatValue(x)}, y ${formatValue(y)}`,
      );
    },
    cellOrEdge(cell) {
      const isPastEdge = !cell || (isWhole(cell) && !isInside(context.state().options, cell));
      return isPastEdge ? undefined : context.cell(cell);
    },
    snake(player) {
      const snake = Number.isInteger(player) ? context.state().snakes[player] : undefined;
      return (
        snake ?? context.throwImpossible(`a player who isn't in the game: ${formatValue(player)}`)
      );
    },
    kind(name, type) {
      const kind = findKind(context.state(), name);
      if (kind && (!type || kind.type === type)) return kind;
      return context.throwImpossible(
        `a kind of ${type ?? 'thing'} that no twist of this game declares: ${formatValue(name)}`,
      );
    },
  };
  return context;
}
