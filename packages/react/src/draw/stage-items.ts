import {
  directions,
  neighbour,
  opposite,
  sameCell,
  selectEvents,
  selectFood,
  selectKind,
  selectPieces,
  type Cell,
  type Direction,
  type Food,
  type Piece,
} from '@snake/core';
import { scatter, shift } from './cells';
import { put, spread, type Sprite } from './layer';
import { clamp, mix } from './numbers';
import { paintFood, paintPiece, type FoodArt, type ItemArt } from './paint-item';
import type { Scene } from './scene';

type Item = Food<string> | Piece;

/** How an item was shown. */
interface Shown {
  item: Item;
  /** Which of a list of pictures it has. It keeps that when it moves. */
  choice: number;
  sprite: Sprite;
}

/** The food or the pieces of a scene, by `keyOf`. */
export type Items = Map<string, Shown>;

interface Cast<T extends Item> {
  layer: 'food' | 'pieces';
  items: T[];
  spriteOf(item: T, choice: number): Sprite;
  /** The sides that it may have come from. */
  sidesOf(item: T): readonly Direction[];
}

function keyOf(kind: string, { x, y }: Cell): string {
  return `${kind} ${x} ${y}`;
}

/** New items grow, those that have moved glide, and those that have gone shrink. */
function stageItems<T extends Item>(scene: Scene, cast: Cast<T>, last: Items | undefined): Items {
  const { state, still, actors, isAnimated } = scene;
  const { options } = state;
  const { layer, items } = cast;
  const shown: Items = new Map();
  const gone = new Map(last);
  for (const item of items) gone.delete(keyOf(item.kind, item));
  const eaten = selectEvents(state).flatMap((event) => (event.type === 'eat' ? event.food : []));

  /** An item has no identity, so one that appears beside one that has gone is taken to be it. */
  function claimOrigin(item: T): { side: Direction; choice: number } | undefined {
    for (const side of cast.sidesOf(item)) {
      const cell = neighbour(options, item, side);
      if (!cell || eaten.some((food) => sameCell(food, cell))) continue;
      const origin = gone.get(keyOf(item.kind, cell));
      if (gone.delete(keyOf(item.kind, cell))) return { side, choice: origin!.choice };
    }
  }

  for (const item of items) {
    const key = keyOf(item.kind, item);
    const before = last?.get(key);
    const origin = before ? undefined : claimOrigin(item);
    const choice = (before ?? origin)?.choice ?? scatter(item);
    const sprite = { ...cast.spriteOf(item, choice), opacity: scene.opacityOf(item.layer) };
    shown.set(key, { item, choice, sprite });

    if (before || !isAnimated) {
      put(still[layer], options, item, sprite);
    } else if (origin) {
      actors.push((layers, { slide }) =>
        spread(layers[layer], options, shift(item, origin.side, 1 - slide), sprite),
      );
    } else {
      actors.push((layers, { slide }) => put(layers[layer], options, item, scaled(sprite, slide)));
    }
  }

  for (const { item, sprite } of isAnimated ? gone.values() : []) {
    actors.push((layers, { slide }) => {
      if (slide < 1) put(layers[layer], options, item, scaled(sprite, 1 - slide ** 3));
    });
  }
  return shown;
}

function scaled(sprite: Sprite, scale: number): Sprite {
  return { ...sprite, scale: (sprite.scale ?? 1) * scale };
}

export function stagePieces(scene: Scene, last: Items | undefined): Items {
  const { state, looks } = scene;
  if (!selectPieces(state).length && !last?.size) return new Map();
  const painters = new Map(looks.flatMap((look) => Object.entries(look.pieces ?? {})));
  const gliding = looks.flatMap((look) => look.glides ?? []);
  const cast: Cast<Piece> = {
    layer: 'pieces',
    items: selectPieces(state).filter(({ kind }) => painters.get(kind) !== null),
    spriteOf(item, choice): Sprite<ItemArt<Piece>> {
      const paint = painters.get(item.kind) ?? undefined;
      return {
        paint: paintPiece,
        data: { item, kind: selectKind(state, item.kind), paint, choice },
      };
    },
    sidesOf({ kind, heading }) {
      if (gliding.includes(kind)) return directions;
      return heading && !painters.has(kind) ? [opposite(heading)] : [];
    },
  };
  return stageItems(scene, cast, last);
}

export function stageFood(scene: Scene, last: Items | undefined): Items {
  const { state, looks } = scene;
  const { cols, rows, food: rules } = state.options;
  const painters = new Map(looks.flatMap((look) => Object.entries(look.foods ?? {})));
  const decorations = looks.flatMap((look) => look.overFood ?? []);
  const cast: Cast<Food<string>> = {
    layer: 'food',
    items: selectFood(state),
    spriteOf(item, choice): Sprite<FoodArt> {
      const kind = selectKind(state, item.kind);
      const variety = rules.varieties?.findIndex(({ name }) => name === item.variety) ?? -1;
      const timeLeft = item.expires ? clamp((item.expires - state.tick) / (cols + rows)) : 1;
      return {
        paint: paintFood,
        data: { item, kind, paint: painters.get(item.kind), choice, variety, decorations },
        scale: mix(0.55, 1, timeLeft),
      };
    },
    sidesOf: ({ heading }) => (heading ? [opposite(heading), ...directions] : directions),
  };
  return stageItems(scene, cast, last);
}
