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

/** A coiled snake may not read back, and is then left to a prop. */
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

/** The fields that have to be given for `usual` to become `wanted`. */
function findChanges<T extends object>(usual: T, wanted: T): Partial<T> {
  const changed = Object.entries(wanted).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}

/** The code for any options: a drawing of the board, and props for what that leaves unsaid. */
export function writeLevelCode(options: Options): CodeParts {
  const drawing = draw(options);
  const wanted = resolveOptions(options);
  const { preset, cols, rows } = wanted;
  const usual = resolveOptions({ preset, cols, rows, ...drawing?.level });
  const size = drawing ? {} : findChanges<Options>(resolveOptions({ preset }), { cols, rows });
  const changes: Options = { ...size, ...findChanges(usual, wanted), seed: options.seed };
  if (preset !== 'classic') changes.preset = preset;
  // The drawing has every wall, and their order is no rule.
  if (drawing) delete changes.walls;
  if (changes.speed) changes.speed = findChanges(usual.speed, wanted.speed);
  if (changes.food) changes.food = findChanges(usual.food, wanted.food);

  const props = optionNames.flatMap((name) => {
    const value = changes[name];
    // This prop takes the place of the level's, where it would have been merged with a preset's.
    if (name !== 'food' || !value || !drawing?.level.food) return writeProps({ [name]: value });
    return `food={${toSourceLiteral(value).replace('{', '{ ...level.food,')}}`;
  });
  if (!drawing) return { props };
  const data = ['const level = parseLevel(`', ...indent(drawing.rows), '`);'];
  return { data, props: ['{...level}', ...props] };
}
