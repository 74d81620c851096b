import { opposite, selectPlayers, selectSnake } from '@snake/core';
import { mirror as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Pen } from '../looks/pen';

const SHARD = 'M0-46 14-14 46 0 14 14 0 46-14 14-46 0-14-14Z';

function paintShard(pen: Pen): void {
  pen.stroke('#0008', SHARD, 6);
  pen.fill(pen.colors.poison, SHARD);
  pen.fill(pen.colors.background, 'M0-12 12 0 0 12-12 0Z');
}

/** A second snake copies yours, turned half round the centre. Either head eats, and touching it kills. */
export const mirror = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    // `snakes` draws the reflections of players. This paints only those placed by a level.
    reflection(pen, { players }) {
      if (!players) paintShard(pen);
    },
    pivot: paintShard,
  },
  snakes(state) {
    const { cols, rows } = state.options;
    return selectPlayers(state).map((player) => {
      const { cells, direction, layers } = selectSnake(state, player);
      return {
        player,
        cells: cells.map(({ x, y }) => ({ x: cols - 1 - x, y: rows - 1 - y })),
        direction: opposite(direction),
        layers,
      };
    });
  },
  words: {
    en: { deaths: { reflection: 'Ran into the reflection', pivot: 'Met the reflection head on' } },
    ko: {
      label: '거울 뱀도 먹이를 먹어 주지만, 거울 뱀에 닿으면 죽어요',
      kinds: { reflection: '거울 뱀', pivot: '거울의 중심' },
      deaths: { reflection: '거울 뱀과 부딪혔어요', pivot: '거울 뱀과 정면으로 부딪혔어요' },
    },
  },
});
