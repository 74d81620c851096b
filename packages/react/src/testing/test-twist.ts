import { defineTwist, neighbour, selectSnake, selectTwistData } from '@snake/core';
import { defineLook } from '..';

/** A twist that does everything that can be drawn, with no regard for play. */
export const testTwistRules = defineTwist({
  name: 'test/everything',
  version: 1,
  data: { beat: 0 },
  pieces: {
    rover: { glyph: 'R', label: 'Rover' },
    stone: { glyph: 'S', label: 'Stone', solid: true },
  },
  onSetUp(game) {
    game.addPiece({ ...game.pickCell(), kind: 'rover', heading: 'right' });
  },
  onMove(game, { player, direction, to }) {
    const beyond = to && neighbour(game.options, to, direction);
    if (game.tick % 9 === 0 && game.isFree(to) && game.isFree(beyond))
      game.redirect(player, beyond);
  },
  isInTheWay: (_game, _move, thing) =>
    thing.type === 'segment' && thing.index > 3 ? false : undefined,
  onTick(game) {
    const { tick } = game;
    game.data.beat = tick % 3;
    const [rover] = game.pieces({ kind: 'rover' });
    if (rover) game.movePiece(rover, { x: (rover.x + 1) % game.options.cols, y: rover.y });
    if (tick % 11 === 0) game.pieces({ kind: 'stone' }).forEach((stone) => game.removePiece(stone));
    const cell = tick % 4 === 0 && game.pickObstacleCell();
    if (cell) game.addPiece({ ...cell, kind: 'stone', layer: tick % 8 ? 0 : 1 });
    if (tick % 13 === 0) game.setLayer(0, tick % 2);
    game.setLights(tick % 50 > 40 ? [{ ...game.snake(0).head, radius: 2 + (tick % 2) }] : null);
  },
});

const paintBeat = (pen, beat) => pen.dot(pen.colors.bonus, 0, 0, 10 + 10 * beat);

export const testTwist = defineLook(testTwistRules, {
  pieces: { rover: (pen) => pen.dot(pen.colors.portal, 0, 0, 40) },
  glides: ['rover'],
  overFood: (pen) => pen.stroke(pen.colors.poison, 'M-45-45H45'),
  marks(state) {
    const { beat } = selectTwistData(state, testTwistRules);
    return [
      { on: 'ground', x: 1, y: 1, paint: paintBeat, value: beat },
      { on: 'body', x: 5, y: 4, paint: (pen) => paintBeat(pen, beat) },
      { on: 'head', player: 0, paint: (pen) => pen.stroke(pen.colors.bonus, 'M60-30V30') },
    ];
  },
  snakes(state) {
    const { cells, direction } = selectSnake(state);
    const lowered = cells.slice(0, 4).map(({ x, y }) => ({ x, y: (y + 4) % state.options.rows }));
    return [{ player: 0, cells: lowered, direction }];
  },
});
