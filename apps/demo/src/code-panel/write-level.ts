import { optionNames, parseLevel, SnakeError, type GameOptions } from '@snake/core';
import { formatBoardRows } from '../rules/level-symbols';
import { resolveOptions } from '../twists/decoding-engine';
import { indent, toSourceLiteral, writeProps, type CodeParts } from './source-text';

type Options = GameOptions<string>;

function tryParse(rows: string[]): { rows: string[]; level: Options } | undefined {
  try {
    return { rows, level: parseLevel(rows.join('\n')) };
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
}

/**
 * Writes the board as level text. A coiled snake may be ambiguous as text, and is then left out.
 */
function draw(options: Options): ReturnType<typeof tryParse> {
  const { cols, rows, walls, food, snakes } = resolveOptions(options);
  const drawn = typeof snakes === 'number' ? [] : snakes.filter(({ cells }) => cells);
  if (!options.walls?.length && !options.food?.at?.length && !drawn.length) return undefined;
  const board = { cols, rows, walls, foods: food.at };
  return (
    tryParse(formatBoardRows({ ...board, snakes: drawn })) ??
    tryParse(formatBoardRows({ ...board, snakes: [] }))
  );
}

/** Returns the fields of `wanted` that differ from `usual`. */
function findChanges<T extends object>(usual: T, wanted: T): Partial<T> {
  const changed = Object.entries(wanted).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}

/** Generates the code for any options: the board as level text, and props for everything else. */
export function writeLevelCode(options: Options): CodeParts {
  const drawing = draw(options);
  const wanted = resolveOptions(options);
  const { preset, cols, rows } = wanted;
  const usual = resolveOptions({ preset, cols, rows, ...drawing?.level });
  const size = drawing ? {} : findChanges<Options>(resolveOptions({ preset }), { cols, rows });
  const changes: Options = { ...size, ...findChanges(usual, wanted), seed: options.seed };
  if (preset !== 'classic') changes.preset = preset;
  // The level text has all the walls, and their order doesn't matter.
  if (drawing) delete changes.walls;
  if (changes.speed) changes.speed = findChanges(usual.speed, wanted.speed);
  if (changes.food) changes.food = findChanges(usual.food, wanted.food);

  const props = optionNames.flatMap((name) => {
    const value = changes[name];
    // A `food` prop replaces the level's `food` instead of merging with it, so it must be complete.
    if (name !== 'food' || !value || !drawing?.level.food) return writeProps({ [name]: value });
    return `food={${toSourceLiteral(value).replace('{', '{ ...level.food,')}}`;
  });
  if (!drawing) return { props };
  const data = ['const level = parseLevel(`', ...indent(drawing.rows), '`);'];
  return { data, props: ['{...level}', ...props] };
}
