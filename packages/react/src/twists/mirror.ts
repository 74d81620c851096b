import { countSnakes, opposite, selectSnake } from '@snake/core';
import { mirror as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** A second snake copies yours, turned half round the centre. Either head eats, and touching it kills. */
export const mirror = /* @__PURE__ */ defineLook(rules, {
  pieces: { reflection: null },
  snakes(state) {
    const { cols, rows } = state.options;
    return Array.from({ length: countSnakes(state.options) }, (_, player) => {
      const { cells, direction } = selectSnake(state, player);
      return {
        player,
        cells: cells.map(({ x, y }) => ({ x: cols - 1 - x, y: rows - 1 - y })),
        direction: opposite(direction),
      };
    });
  },
});
