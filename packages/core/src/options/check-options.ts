import type { Cell, BoardSize } from '../board/cell';
import { directions } from '../board/direction';
import {
  fieldsOf,
  integer,
  listOf,
  number,
  oneOf,
  nullAs,
  throwInvalid,
  text,
  type Check,
} from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { addWork } from '../work/count-work';
import * as limit from './limits';
import type {
  FoodOptions,
  GameOptions,
  SnakeOptions,
  SpeedOptions,
  VarietyOptions,
} from './options';

/** Chances such as 0.1, 0.2 and 0.7 add up to slightly more than 1. */
const ROUNDING = 1e-9;

export const checkSide = integer(limit.MIN_SIDE, limit.MAX_SIDE);
export const checkName = text(limit.MAX_NAME_LENGTH);
export const checkBoolean = oneOf([true, false]);
const count = nullAs(integer(1, limit.MAX_COUNT), null);
const duration = number(1, 60_000);
const points = integer(0, limit.MAX_COUNT);
const growth = integer(0, limit.MAX_CELLS);

export const checkSeed: Check<number | string> = (value, name, code) => {
  if (Number.isSafeInteger(value)) return (value as number) + 0;
  if (typeof value === 'string' && value.length <= limit.MAX_SEED_LENGTH) return value;
  const accepted = `a safe integer or a string of up to ${limit.MAX_SEED_LENGTH} characters`;
  throwInvalid(name, accepted, value, code);
};

export function cellOn({ cols, rows }: BoardSize): Check<Cell> {
  const [column, row] = [integer(0, cols - 1), integer(0, rows - 1)];
  return (value, name, code) => {
    addWork(20);
    return {
      x: column((value as Cell | null)?.x, `${name}.x`, code),
      y: row((value as Cell).y, `${name}.y`, code),
    };
  };
}

const varieties: Check<VarietyOptions[]> = (value, name) => {
  const variety = fieldsOf<VarietyOptions>(
    { name: checkName, chance: number(0, 1), points, growth },
    ['name', 'chance'],
  );
  const list = listOf(variety, 0, limit.MAX_VARIETIES)(value, name);
  const names = list.map((one) => one.name);
  const twice = names.find((one, i) => names.indexOf(one) < i);
  if (twice) {
    throwError('invalid-option', 'variety-twice', `${name} names "${twice}" twice`, {
      variety: twice,
    });
  }
  const total = list.reduce((sum, { chance }) => sum + chance, 0);
  if (total > 1 + ROUNDING) {
    const sum = Number(total.toPrecision(10));
    const message = `The chances of ${name} add up to ${sum}, which is more than 1`;
    throwError('invalid-option', 'chances-past-one', message, { sum });
  }
  return list;
};

/** For an option whose valid values depend on the engine's presets, mazes or twists. */
const checkedElsewhere: Check<never> = (value) => value as never;

/** A clean copy of the given options. It checks each one alone, and that cells are on the board. */
export function checkOptions(given: unknown, size: BoardSize): GameOptions<string> {
  const cells = nullAs(listOf(cellOn(size), 0, limit.MAX_CELLS), []);
  const snake = fieldsOf<SnakeOptions>({
    cells: listOf(cellOn(size), 1, limit.MAX_CELLS),
    direction: oneOf(directions),
    length: integer(1, limit.MAX_CELLS),
    score: integer(0, limit.MAX_SCORE),
  });

  return fieldsOf<GameOptions<string>>({
    preset: checkedElsewhere,
    cols: checkSide,
    rows: checkSide,
    seed: checkSeed,
    wrap: checkBoolean,
    atWall: oneOf(['die', 'stop'] as const),
    snakes: (value, name) =>
      Array.isArray(value)
        ? listOf(snake, 1, limit.MAX_SNAKES)(value, name)
        : integer(1, limit.MAX_SNAKES)(value, name),
    food: fieldsOf<FoodOptions>({
      count: integer(0, limit.MAX_FOODS),
      replace: checkBoolean,
      everyTicks: count,
      at: cells,
      avoidHeadLines: checkBoolean,
      ordered: checkBoolean,
      points,
      growth,
      varieties: nullAs(varieties, []),
    }),
    speed: fieldsOf<SpeedOptions>({
      tickMs: duration,
      factor: number(0.01, 1),
      minTickMs: duration,
    }),
    walls: cells,
    maze: checkedElsewhere,
    goal: count,
    twists: nullAs(listOf(checkName, 0, limit.MAX_TWISTS), []),
    twistOptions: checkedElsewhere,
    pieces: checkedElsewhere,
    timeLimitMs: nullAs(integer(1, limit.MAX_TIME_MS), null),
    lives: integer(1, limit.MAX_LIVES),
  })(given, '');
}
