import { defineTwist, type Cell, type Piece, type ServedFood, type TwistGame } from '../twist-api';

type LocksData = {
  /** With ordered food: how many numbers have been given out. */
  numbered: number;
};

/** The lowest number that no lock has, so that a lock and its key are easy to match. */
function nextPair(game: TwistGame): number {
  const taken = new Set(game.pieces({ kind: 'lock' }).map(({ pair }) => pair));
  let pair = 1;
  while (taken.has(pair)) pair++;
  return pair;
}

/** Foods are numbered in the order in which they appear, so a safe one never turns deadly. */
function numberFor(game: TwistGame<LocksData>, food: Partial<ServedFood>): number | undefined {
  return food.number && ++game.data.numbered;
}

function pickLockCell(game: TwistGame, food: Cell): Cell | undefined {
  if (game.mayBlock(food)) return food;
  // In a narrow maze a lock always blocks a route, but a snake of length 1 can turn back.
  const canAllTurnBack = game.players().every((player) => game.snake(player).length === 1);
  if (canAllTurnBack && !game.isNearHead(food)) return food;
  return game.pickFoodCell({ where: game.mayBlock });
}

function openLock(game: TwistGame<LocksData>, lock: Piece): void {
  const { x, y, serving } = lock;
  const food = lock.food as Partial<ServedFood>;
  game.removePiece(lock);
  game.serve({ kind: 'apple', ...food, x, y, serving, number: numberFor(game, food) });
}

/** Each food comes as a solid block and a matching key. Taking the key turns the block into the food. */
export const locks = defineTwist({
  name: 'locks',
  version: 1,
  // Runs before the other twists, so that they see the food only after it is unlocked.
  order: -11,
  label: 'Take a key to turn its lock into food',
  data: { numbered: 0 } as LocksData,
  pieces: {
    lock: { glyph: '◘', label: 'Lock', solid: true },
    key: { glyph: '¶', label: 'Key', wanted: true },
  },
  events: { unlocked: { label: 'The lock opens' } },
  traits: { extraFoods: 2, obstacles: 1 },

  onSetUp(game) {
    // Locks and keys from the `pieces` option are paired in reading order.
    game.pieces({ kind: 'lock' }).forEach(({ x, y }, i) => {
      game.addPiece({ x, y, kind: 'lock', pair: i + 1, food: {} });
    });
    game.pieces({ kind: 'key' }).forEach(({ x, y }, i) => {
      game.addPiece({ x, y, kind: 'key', pair: i + 1 });
    });
  },

  onServe(game, [served]) {
    const { x, y, serving, ...food } = served;
    const cell = pickLockCell(game, { x, y });
    if (!cell) return game.changeFood(served, { number: numberFor(game, food) });

    const pair = nextPair(game);
    const lock = { ...cell, kind: 'lock', pair, serving, food };
    game.removeFood(served);
    game.addPiece(lock);
    // If the lock had to go elsewhere, the key takes the food's cell.
    const key = game.isFree(served) ? { x, y } : game.pickFoodCell();
    if (key) return game.addPiece({ ...key, kind: 'key', pair, serving });
    game.removePiece(lock);
    game.addFood({ ...served, number: numberFor(game, food) });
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
