import type { Cell, BoardSize } from '../board/cell';
import { directions, type Direction } from '../board/direction';
import {
  checkObject,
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
import { copyJson } from '../errors/json';
import { throwError } from '../errors/snake-error';
import { MAZE_GENERATORS, type MazeAlgorithm } from '../mazes/mazes';
import type { Piece } from '../entities/entities';
import * as limit from './limits';
import type {
  FoodOptions,
  GameOptions,
  MazeOptions,
  PresetName,
  SnakeOptions,
  SpeedOptions,
  VarietyOptions,
} from './options';
import { PRESETS } from './presets';

/** Chances such as 0.1, 0.2 and 0.7 add up to a hair more than 1. */
const ROUNDING = 1e-9;

export const checkSide = integer(limit.MIN_SIDE, limit.MAX_SIDE);
export const checkPreset = oneOf(Object.keys(PRESETS) as PresetName[]);
export const checkAlgorithm = oneOf(Object.keys(MAZE_GENERATORS) as MazeAlgorithm[]);
export const checkName = text(limit.MAX_NAME_LENGTH);
const flag = oneOf([true, false]);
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

function cellOn({ cols, rows }: BoardSize): Check<Cell> {
  const [column, row] = [integer(0, cols - 1), integer(0, rows - 1)];
  return (value, name, code) => ({
    x: column((value as Cell | null)?.x, `${name}.x`, code),
    y: row((value as Cell).y, `${name}.y`, code),
  });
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

/** Checks the fields of a food or a piece that the rules, the bots and the drawing all read. */
export function checkThingFields(size: BoardSize, thing: Partial<Piece>, name: string): void {
  const { heading, deadlySides, exits } = thing;
  const [direction, cell] = [oneOf(directions), cellOn(size)];
  if (heading !== undefined) direction(heading, `${name}.heading`);
  if (deadlySides !== undefined) listOf(direction, 0, 4)(deadlySides, `${name}.deadlySides`);
  if (exits !== undefined)
    fieldsOf<Record<Direction, Cell>>({ up: cell, right: cell, down: cell, left: cell })(
      exits,
      `${name}.exits`,
    );
}

function pieceOn(size: BoardSize): Check<Piece> {
  return (value, name) => {
    const { x, y, kind, ...rest } = checkObject(value, name) as Piece;
    // Sorted, so that equal rules make equal JSON.
    const keys = Object.keys(rest).sort();
    const fields = copyJson(Object.fromEntries(keys.map((key) => [key, rest[key]])), name);
    checkThingFields(size, fields, name);
    integer(0, limit.MAX_PIECE_TEXT)(
      JSON.stringify(fields).length,
      `the length of ${name}'s further fields`,
    );
    return { ...cellOn(size)({ x, y }, name), kind: checkName(kind, `${name}.kind`), ...fields };
  };
}

/** A clean copy of the options that are given. Each is checked alone, and cells against the size. */
export function checkOptions(given: unknown, size: BoardSize): GameOptions<string> {
  const cells = nullAs(listOf(cellOn(size), 0, limit.MAX_CELLS), []);
  const snake = fieldsOf<SnakeOptions>({
    cells: listOf(cellOn(size), 1, limit.MAX_CELLS),
    direction: oneOf(directions),
    length: integer(1, limit.MAX_CELLS),
    score: integer(0, limit.MAX_SCORE),
  });

  return fieldsOf<GameOptions<string>>({
    preset: checkPreset,
    cols: checkSide,
    rows: checkSide,
    seed: checkSeed,
    wrap: flag,
    atWall: oneOf(['die', 'stop'] as const),
    snakes: (value, name) =>
      Array.isArray(value)
        ? listOf(snake, 1, limit.MAX_SNAKES)(value, name)
        : integer(1, limit.MAX_SNAKES)(value, name),
    food: fieldsOf<FoodOptions>({
      count: integer(0, limit.MAX_FOODS),
      everyTicks: count,
      at: cells,
      avoidHeadLines: flag,
      ordered: flag,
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
    maze: nullAs(
      fieldsOf<MazeOptions>({ algorithm: checkAlgorithm, corridor: integer(1, 10) }),
      null,
    ),
    goal: count,
    twists: nullAs(listOf(checkName, 0, limit.MAX_TWISTS), []),
    pieces: nullAs(listOf(pieceOn(size), 0, limit.MAX_PIECES), []),
    timeLimitMs: nullAs(integer(1, limit.MAX_TIME_MS), null),
    lives: integer(1, limit.MAX_LIVES),
  })(given, '');
}
