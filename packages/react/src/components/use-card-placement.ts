import { selectHead, type Cell } from '@snake/core';
import { useContext, useState, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import { watchResize } from '../dom/watch-resize';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';
import { findGoals } from '../players/goals';
import { keepIfEqual } from '../props/equal';
import type { GameStore, StoreState } from '../store/game-store';
import { GridContext } from './grid-context';

type Alignment = 'start' | 'center' | 'end';

/** Where a card is in the field: vertically, then horizontally. `start` is the top or the left. */
type Placement = `${Alignment} ${Alignment}`;

/** In CSS pixels. */
interface Sizes {
  field: { width: number; height: number };
  card: { width: number; height: number };
  cell: number;
}

/** The space between a card and the top or bottom of the field. `getCorner` must agree with it. */
const VERTICAL_GAP = 'max(2px,8cqh - 8px)';
const SIDE_GAP_PERCENT = 3;

const HEAD_COST = 100;
const GOAL_COST = 10;
const NEAR_HEAD_COST = 1;
const NEAR_HEAD_CELLS = 1;

function align(alignment: string | undefined, outer: number, inner: number, gap: number): number {
  if (alignment === 'center') return (outer - inner) / 2;
  return alignment === 'start' ? gap : outer - inner - gap;
}

/** The card's top left corner, measured from the centre of the field. */
function getCorner(placement: Placement, { field, card }: Sizes): Cell {
  const [vertical, horizontal] = placement.split(' ');
  const sideGap = (field.width * SIDE_GAP_PERCENT) / 100;
  const verticalGap = Math.max(2, field.height * 0.08 - 8);
  return {
    x: align(horizontal, field.width, card.width, sideGap) - field.width / 2,
    y: align(vertical, field.height, card.height, verticalGap) - field.height / 2,
  };
}

/** The placement that hides least: no human's head, and then nothing that they should go for. */
function choosePlacement({ state, ui }: StoreState, sizes: Sizes | undefined): Placement {
  const { cols, rows } = state.options;
  const players = ui.humans.length ? ui.humans : [ui.winner ?? 0];
  const heads = players.map((player) => selectHead(state, player));
  const isHeadLow = heads[0]!.y + 0.5 > rows / 2;
  const [far, near] = isHeadLow ? (['start', 'end'] as const) : (['end', 'start'] as const);
  if (!sizes) return `${far} center`;

  const { card, cell } = sizes;
  const goals = ui.isOver ? [] : players.flatMap((player) => findGoals(state, player));
  function getCost(placement: Placement): number {
    const corner = getCorner(placement, sizes!);
    const countCovered = (cells: Cell[], margin = 0): number =>
      cells.filter(({ x, y }) => {
        const left = (x - cols / 2) * cell - corner.x;
        const top = (y - rows / 2) * cell - corner.y;
        const [before, after] = [(1 + margin) * cell, margin * cell];
        return (
          left > -before && left < card.width + after && top > -before && top < card.height + after
        );
      }).length;
    return (
      HEAD_COST * countCovered(heads) +
      GOAL_COST * countCovered(goals) +
      NEAR_HEAD_COST * countCovered(heads, NEAR_HEAD_CELLS)
    );
  }

  // Among equal costs, the first wins.
  const candidates = (['center', 'start', 'end'] as const).flatMap((horizontal) =>
    [far, near, 'center' as const].map((vertical): Placement => `${vertical} ${horizontal}`),
  );
  const costs = candidates.map(getCost);
  return candidates[costs.indexOf(Math.min(...costs))]!;
}

/** Measures a card that lies over the field, and chooses where it hides least. */
export function useCardPlacement(store: GameStore, card: HTMLElement | null): Placement {
  const canvasCols = useContext(GridContext)?.canvasCols;
  // The card's text changes with the status, and it must be measured again before the next paint.
  const status = useStore(store, ({ ui }) => ui.status);
  const [sizes, setSizes] = useState<Sizes>();
  useIsomorphicLayoutEffect(() => {
    const canvas = card?.closest('[data-snake-field]')?.querySelector('canvas');
    if (!card || !canvas || !canvasCols) return;
    const field = canvas.parentElement!;
    return watchResize([card, field], () => {
      const measured = {
        field: { width: field.offsetWidth, height: field.offsetHeight },
        card: { width: card.offsetWidth, height: card.offsetHeight },
        cell: canvas.offsetWidth / canvasCols,
      };
      setSizes((last) => keepIfEqual(last, measured));
    });
  }, [card, canvasCols, status]);
  return useStore(store, (storeState) => choosePlacement(storeState, sizes));
}

/** Positions an element at a placement in the field. */
export function getPlacementStyle(placement: Placement): CSSProperties {
  const [vertical, horizontal] = placement.split(' ');
  const sideGap = `${SIDE_GAP_PERCENT}%`;
  return {
    position: 'absolute',
    left: horizontal === 'end' ? 'auto' : sideGap,
    right: horizontal === 'start' ? 'auto' : sideGap,
    ...(vertical === 'center'
      ? { top: '50%', translate: '0 -50%' }
      : { [vertical === 'start' ? 'top' : 'bottom']: VERTICAL_GAP }),
    width: 'fit-content',
    maxWidth: `${100 - 2 * SIDE_GAP_PERCENT}%`,
    margin: 'auto',
  };
}

/** Places an unstyled card from a wrapper, so that the host's CSS can still set its `position`. */
export function getWrapperStyle(placement: Placement): CSSProperties {
  const [vertical, horizontal] = placement.split(' ');
  return {
    position: 'absolute',
    inset: 0,
    display: 'grid',
    gridTemplate: `${VERTICAL_GAP} minmax(0,1fr) ${VERTICAL_GAP}/minmax(0,1fr)`,
    alignItems: vertical,
    // The field isn't mirrored on a right-to-left page, so the sides are physical.
    justifyItems: horizontal === 'center' ? 'center' : horizontal === 'start' ? 'left' : 'right',
    pointerEvents: 'none',
  };
}
