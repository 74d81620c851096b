import { selectPlayers } from '../index';
import * as core from '../index';
import { isOnBoard, keyOf } from './cells';

/** Everything that the public API tells about a game's course. */
export function viewOf(game: core.GameState) {
  return {
    status: game.status,
    tick: game.tick,
    // Engines may differ in the last digit of a power. It times the game, and never decides it.
    tickMs: Math.round(core.selectTickMs(game) * 1000) / 1000,
    winner: core.selectWinner(game),
    snakes: selectPlayers(game).map((player) => ({
      ...core.selectSnake(game, player),
      turns: core.selectTurns(game, player),
    })),
    food: core.selectFood(game),
    walls: core.selectWalls(game),
    events: core.selectEvents(game),
  };
}

/** Throws if anything overlaps or is off the board, or if the drawing disagrees with the selectors. */
export function assertLegal(game: core.GameState): void {
  const { snakes, food, walls } = viewOf(game);
  const drawing = core.formatLevel(game);
  const rows = drawing.split('\n');
  const seen = new Set<string>();
  const fail = (problem: string) => {
    throw new Error(`${problem} on tick ${game.tick}:\n${drawing}`);
  };
  const claim = (cells: core.Cell[], marks: string) => {
    for (const cell of cells) {
      if (!isOnBoard(game.options, cell)) fail(`${keyOf(cell)} is off the board`);
      if (seen.has(keyOf(cell))) fail(`Two things lie on ${keyOf(cell)}`);
      if (!marks.includes(rows[cell.y]![cell.x]!)) fail(`${keyOf(cell)} isn't drawn as ${marks}`);
      seen.add(keyOf(cell));
    }
  };

  claim(walls, '#');
  claim(food, '$');
  snakes.forEach(({ cells, alive }, player) => {
    claim(cells.slice(0, 1), '^>v<');
    claim(cells.slice(1), 'o');
    if (alive && !cells.length) fail('A living snake has no cells');
    if (cells.length !== core.selectLength(game, player)) fail('A length is wrong');
  });
  if (drawing.replace(/[.\n]/g, '').length !== seen.size) fail('Something was left on the board');
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
