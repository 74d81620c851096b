import { defineTwist, directions } from '@snake/core';

export const shield = defineTwist({
  name: 'acme/shield',
  version: 1,
  label: 'A shield saves you from one crash',
  data: { holders: [] as number[] },
  pieces: { 'acme/shield': { glyph: 'S', label: 'Shield', wanted: true } },
  events: { raised: { label: 'Shield up' }, broken: { label: 'Shield broken', harmful: true } },

  onServe(game) {
    if (game.pieces({ kind: 'acme/shield' }).length > 0) return;
    const cell = game.pickFoodCell();
    if (cell) game.addPiece({ ...cell, kind: 'acme/shield' });
  },

  onCrash(game, { player }) {
    if (!game.data.holders.includes(player)) return;
    game.data.holders = game.data.holders.filter((holder) => holder !== player);
    game.block(player);
    game.emit('broken', { player });

    // One tick is too short to react in, so the snake glances off.
    const way = directions.find((direction) => game.isOpen(player, direction));
    if (way) game.steer(player, way);
  },

  afterMoves(game) {
    for (const player of game.players()) {
      const piece = game.piece(game.snake(player).head, 'acme/shield');
      if (!piece || game.data.holders.includes(player)) continue;
      game.removePiece(piece);
      game.data.holders.push(player);
      game.emit('raised', { player });
    }
  },
});
