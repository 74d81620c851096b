import type { ResolvedOptions } from '@snake/core';
import type { AnyTwistName } from '../../twists/names';
import type { OnlineWords } from '../words/online-words';

type Phrase = string | false | null | undefined | 0;

function describeFood({ food }: ResolvedOptions<string>, words: OnlineWords): Phrase[] {
  return [
    words.foodCount(food.count),
    food.everyTicks && words.foodEvery(food.everyTicks),
    food.replace === false && words.foodNotReplaced,
    food.ordered && words.foodInOrder,
    food.avoidHeadLines && words.foodAvoidsHeads,
    food.points !== 1 && words.foodPoints(food.points),
    food.growth !== 1 && words.foodGrowth(food.growth),
    ...(food.varieties ?? []).map(({ name }) => (name === 'golden' ? words.golden : name)),
  ];
}

/** What one snake starts with and the others don't. `names` has the name for each seat. */
function describeStarts(
  { snakes }: ResolvedOptions<string>,
  names: readonly string[],
  words: OnlineWords,
): Phrase[] {
  if (typeof snakes === 'number') return [];
  const lengths = snakes.map(({ length, cells }) => length ?? cells?.length ?? 3);
  const shortest = Math.min(...lengths);
  return snakes.flatMap(({ score }, seat) => {
    const name = names[seat] ?? words.player(seat + 1);
    const length = lengths[seat]!;
    return [
      score && words.startsWithScore(name, score),
      length > shortest && words.startsWithLength(name, length),
    ];
  });
}

/** A short phrase for each rule. It reads the library's options, since those are what the server plays. */
export function describeRules(
  options: ResolvedOptions<string>,
  names: readonly string[],
  words: OnlineWords,
): string[] {
  const { preset, cols, rows, speed, wrap, atWall, maze, walls, goal, timeLimitMs, lives } =
    options;
  const twistOptions = Object.values(options.twistOptions ?? {}).flatMap(Object.entries);
  const phrases: Phrase[] = [
    preset !== 'classic' && words.modes[preset][0],
    `${cols}×${rows}`,
    words.movesPerSecond(Number((1000 / speed.tickMs).toPrecision(speed.tickMs > 100 ? 1 : 2))),
    speed.factor < 1 && words.speedsUp,
    ...describeFood(options, words),
    wrap && words.wrap,
    atWall === 'stop' && words.wallsStop,
    maze ? words.mazes[maze.algorithm] : walls.length > 0 && words.walls,
    // The server refuses a page that lacks one of the room's twists.
    ...options.twists.map((twist) => words.twists[twist as AnyTwistName]),
    ...twistOptions.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    goal && words.foodGoal(goal),
    timeLimitMs && words.seconds(timeLimitMs / 1000),
    lives && words.lifeCount(lives),
    ...describeStarts(options, names, words),
  ];
  return phrases.filter((phrase) => typeof phrase === 'string');
}
