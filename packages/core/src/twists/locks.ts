import { defineTwist, type Cell, type Piece, type ServedFood, type TwistGame } from '../twist-api';

type LocksData = {
  /** With ordered food: how many numbers have been given out. */
  numbered: number;
  /** During set-up: the highest `pair` in use. No lock opens then, so there are no gaps below it. */
  lastPair: number;
  /** During set-up: true if a search has found no cell for a lock, and no obstacle has come since. */
  hasNoRoom: boolean;
};
type Game = TwistGame<LocksData>;

/** On a board with more cells than this, a search that is likely to fail is too expensive. */
const MAX_FULL_SEARCH_CELLS = 4096;

/** The lowest number that no lock has, so that a lock and its key are easy to match. */
function nextPair(game: Game): number {
  if (game.tick === 0) return game.data.lastPair + 1;
  const taken = new Set(game.pieces({ kind: 'lock' }).map(({ pair }) => pair));
  let pair = 1;
  while (taken.has(pair)) pair++;
  return pair;
}

/** Foods are numbered in the order in which they appear, so a safe one never turns deadly. */
function numberFor(game: Game, food: Partial<ServedFood>): number | undefined {
  return food.number && ++game.data.numbered;
}

/** True if a search of the whole board for a fair cell can be left out. */
function isSearchPointless(game: Game, serving = 0): boolean {
  const { cols, rows } = game.options;
  if (game.tick === 0 && game.data.hasNoRoom) return true;
  // From version 2, a large board is searched only if a sample of its cells has a fair one.
  const isSampled = game.version >= 2 && cols * rows > MAX_FULL_SEARCH_CELLS;
  return isSampled && !game.pickObstacleCell({ key: `lock sample ${serving}` });
}

function searchForLockCell(game: Game, serving: number | undefined): Cell | undefined {
  if (isSearchPointless(game, serving)) {
    // Use up the search's random draw, so that later draws are the same.
    game.random(1);
    return;
  }
  const cell = game.pickFoodCell({ where: game.mayBlock });
  // Ordered foods are obstacles too, so each new one may make room.
  if (game.tick === 0) game.data.hasNoRoom = !cell && !game.options.food.ordered;
  return cell;
}

function pickLockCell(game: Game, food: Cell, serving?: number): Cell | undefined {
  if (game.mayBlock(food)) return food;
  // In a narrow maze a lock always blocks a route, but a snake of length 1 can turn back.
  const canAllTurnBack = game.players().every((player) => game.snake(player).length === 1);
  if (canAllTurnBack && !game.isNearHead(food)) return food;
  return searchForLockCell(game, serving);
}

/** True if a new numbered food on this cell would be deadly, with too little time to avoid it. */
function wouldBeUnfair(game: Game, cell: Cell): boolean {
  return game.isNearHead(cell) && game.foods().some(({ number }) => number);
}

function openLock(game: Game, lock: Piece): void {
  const { x, y, serving } = lock;
  const food = lock.food as Partial<ServedFood>;
  game.removePiece(lock);
  // A food without a number is safe at any time. Version 1 numbered every food.
  const losesNumber = game.version >= 2 && !!food.number && wouldBeUnfair(game, lock);
  const number = losesNumber ? undefined : numberFor(game, food);
  game.serve({ kind: 'apple', ...food, x, y, serving, number });
}

/** Each food comes as a solid block and a matching key. Taking the key turns the block into the food. */
export const locks = defineTwist({
  name: 'locks',
  version: 2,
  oldestVersion: 1,
  // Runs before the other twists, so that they see the food only after it is unlocked.
  order: -11,
  label: 'Take a key to turn its lock into food',
  data: { numbered: 0, lastPair: 0, hasNoRoom: false } as LocksData,
  pieces: {
    lock: { glyph: '◘', label: 'Lock', solid: true },
    key: { glyph: '¶', label: 'Key', wanted: true },
  },
  events: { unlocked: { label: 'The lock opens' } },
  traits: { extraFoods: 2, obstacles: 1 },

  onSetUp(game) {
    // Locks and keys from the `pieces` option are paired in reading order.
    game.pieces({ kind: 'lock' }).forEach(({ x, y }) => {
      game.addPiece({ x, y, kind: 'lock', pair: ++game.data.lastPair, food: {} });
    });
    game.pieces({ kind: 'key' }).forEach(({ x, y }, i) => {
      game.addPiece({ x, y, kind: 'key', pair: i + 1 });
    });
  },

  onServe(game, [served]) {
    const { x, y, serving, ...food } = served;
    const cell = pickLockCell(game, { x, y }, serving);
    if (!cell) return game.changeFood(served, { number: numberFor(game, food) });

    const pair = nextPair(game);
    const lock = { ...cell, kind: 'lock', pair, serving, food };
    game.removeFood(served);
    game.addPiece(lock);
    // If the lock had to go elsewhere, the key takes the food's cell.
    const key = game.isFree(served) ? { x, y } : game.pickFoodCell();
    if (key) {
      if (game.tick === 0) game.data.lastPair = pair;
      return game.addPiece({ ...key, kind: 'key', pair, serving });
    }
    game.removePiece(lock);
    game.addFood({ ...served, number: numberFor(game, food) });
  },

  onPlace(game, thing) {
    if (game.tick > 0) return;
    const { solid, harmful } = game.kind(thing);
    if (solid || harmful) game.data.hasNoRoom = false;
  },

  afterMoves(game, moves) {
    for (const { player, to, outcome } of moves) {
      const key = outcome === 'goes' && game.piece(to, 'key');
      if (!key) continue;
      game.removePiece(key);
      const [lock] = game.pieces({ kind: 'lock', pair: key.pair, serving: key.serving });
      if (!lock) continue;
      openLock(game, lock);
      game.emit('unlocked', { player, x: lock.x, y: lock.y });
    }
  },
});
