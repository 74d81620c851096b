import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, reduce, type Direction, type GameState } from '@snake/core';
import { format, report } from './figures';
import { cellsOnLoop, step, wayOn } from './loop';

const SIDE = 100;
const SHORT = 10;
const LONG = 9000;
const ROUNDS = 45;

/** Plays so many more ticks of one game. */
type Runner = (ticks: number) => void;

/** The snake eats as it goes round, and never grows, so its length stays the one measured. */
function coreRunner(length: number): Runner {
  const cells = cellsOnLoop(length, SIDE);
  const options = { cols: SIDE, rows: SIDE, snakes: [{ cells }], food: { growth: 0 } };
  let game: GameState = reduce(createGame(options), { type: 'start' });
  let head = cells[0]!;
  let heading: Direction | undefined;
  return (ticks) => {
    for (let i = 0; i < ticks; i++) {
      const direction = wayOn(head, SIDE);
      if (direction !== heading) game = reduce(game, { type: 'turn', direction });
      game = reduce(game, { type: 'tick' });
      head = step(head, (heading = direction));
    }
    if (game.status !== 'playing') throw new Error(`The game is ${game.status}`);
  };
}

/** The usual reducer: copy the cells with a new head, and look through them for a collision. */
function arrayRunner(length: number, collides: boolean): Runner {
  let cells = cellsOnLoop(length, SIDE);
  return (ticks) => {
    for (let i = 0; i < ticks; i++) {
      const head = step(cells[0]!, wayOn(cells[0]!, SIDE));
      const body = cells.slice(0, -1);
      if (collides && body.some(({ x, y }) => x === head.x && y === head.y)) {
        throw new Error('A collision');
      }
      cells = [head, ...body];
    }
  };
}

/** Runners take turns, and each keeps its best round, so a busy moment favours none of them. */
function microsecondsPerTick(runners: [run: Runner, ticks: number][]): number[] {
  const best = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    runners.forEach(([play, ticks], i) => {
      const start = performance.now();
      play(ticks);
      best[i] = Math.min(best[i]!, ((performance.now() - start) * 1000) / ticks);
    });
  }
  return best;
}

function heapGrowthInKilobytes(ticks: number): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const heapAfter = (play: Runner, ticks: number): number => {
    play(ticks);
    collect();
    return process.memoryUsage().heapUsed / 1000;
  };
  const play = coreRunner(LONG);
  const warm = heapAfter(play, 50_000);
  const growth = heapAfter(play, ticks) - warm;
  // Using the game once more keeps it alive through the last collection.
  play(1);
  return growth;
}

function reportAtMost(name: string, value: number, most: number, digits: number): void {
  report(name, format(value, digits), `at most ${most}`, value <= most);
}

export async function run(): Promise<void> {
  const [short, long, array, copy] = microsecondsPerTick([
    [coreRunner(SHORT), 50_000],
    [coreRunner(LONG), 50_000],
    [arrayRunner(LONG, true), 1000],
    [arrayRunner(LONG, false), 1000],
  ]) as [number, number, number, number];

  console.log(`A tick on ${SIDE}×${SIDE}, best of ${ROUNDS} rounds`);
  console.log(`  the core at length ${SHORT}: ${short.toFixed(2)} µs`);
  console.log(`  the core at length ${LONG}: ${long.toFixed(2)} µs`);
  console.log(`  an array of cells at length ${LONG}: ${array.toFixed(2)} µs`);
  console.log(`  its copying alone, with no collision check: ${copy.toFixed(2)} µs`);
  reportAtMost('long ÷ short', long / short, 2, 2);
  reportAtMost('core ÷ array', long / array, 1 / 20, 3);
  reportAtMost('heap growth over 1,000,000 ticks, in kB', heapGrowthInKilobytes(1_000_000), 100, 0);
}
