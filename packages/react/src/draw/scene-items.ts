import {
  directions,
  neighbour,
  opposite,
  sameCell,
  selectEvents,
  selectFood,
  selectKind,
  selectPieces,
  selectPlayer,
  selectPlayers,
  type Cell,
  type Direction,
  type Food,
  type GameState,
  type Piece,
} from '@snake/core';
import { hashCell, movePoint } from './geometry';
import { addSprite, addSpriteAtPoint, type Sprite } from './sprite-layer';
import { clamp, lerp } from './math';
import { paintFood, paintPiece, type FoodSpriteData, type ItemSpriteData } from './paint-item';
import type { Scene } from './scene';

type Item = Food<string> | Piece;

/** An item and the sprite that was drawn for it. */
interface DrawnItem {
  item: Item;
  /** Which image it uses when the theme gives a list. It keeps the same one when it moves. */
  imageIndex: number;
  sprite: Sprite;
}

/** The food or the pieces of a scene, by `keyOf`. */
export type DrawnItems = Map<string, DrawnItem>;

interface ItemGroup<T extends Item> {
  layer: 'food' | 'pieces';
  items: T[];
  spriteOf(item: T, imageIndex: number): Sprite;
  /** The sides from which the item may have moved into its cell. */
  originSides(item: T): readonly Direction[];
}

function keyOf(kind: string, { x, y }: Cell): string {
  return `${kind} ${x} ${y}`;
}

/** New items grow, those that have moved glide, and those that have gone shrink. */
function addItems<T extends Item>(
  scene: Scene,
  group: ItemGroup<T>,
  previous: DrawnItems | undefined,
): DrawnItems {
  const { state, staticLayers, animations, isAnimated } = scene;
  const { options } = state;
  const { layer, items } = group;
  const drawn: DrawnItems = new Map();
  const gone = new Map(previous);
  for (const item of items) gone.delete(keyOf(item.kind, item));
  const eaten = selectEvents(state).flatMap((event) => (event.type === 'eat' ? event.food : []));

  /** Items have no ids, so a new item next to a removed one of the same kind counts as a move. */
  function claimOrigin(item: T): { side: Direction; imageIndex: number } | undefined {
    for (const side of group.originSides(item)) {
      const cell = neighbour(options, item, side);
      if (!cell || eaten.some((food) => sameCell(food, cell))) continue;
      const origin = gone.get(keyOf(item.kind, cell));
      if (gone.delete(keyOf(item.kind, cell))) return { side, imageIndex: origin!.imageIndex };
    }
  }

  for (const item of items) {
    const key = keyOf(item.kind, item);
    const before = previous?.get(key);
    const origin = before ? undefined : claimOrigin(item);
    const imageIndex = (before ?? origin)?.imageIndex ?? hashCell(item);
    const sprite = { ...group.spriteOf(item, imageIndex), opacity: scene.opacityOf(item.layer) };
    drawn.set(key, { item, imageIndex, sprite });

    if (before || !isAnimated) {
      addSprite(staticLayers[layer], options, item, sprite);
    } else if (origin) {
      animations.push((layers, { progress }) =>
        addSpriteAtPoint(
          layers[layer],
          options,
          movePoint(item, origin.side, 1 - progress),
          sprite,
        ),
      );
    } else {
      animations.push((layers, { progress }) =>
        addSprite(layers[layer], options, item, scaled(sprite, progress)),
      );
    }
  }

  for (const { item, sprite } of isAnimated ? gone.values() : []) {
    animations.push((layers, { progress }) => {
      if (progress < 1) addSprite(layers[layer], options, item, scaled(sprite, 1 - progress ** 3));
    });
  }
  return drawn;
}

function scaled(sprite: Sprite, scale: number): Sprite {
  return { ...sprite, scale: (sprite.scale ?? 1) * scale };
}

export function addPieces(scene: Scene, previous: DrawnItems | undefined): DrawnItems {
  const { state, looks } = scene;
  if (!selectPieces(state).length && !previous?.size) return new Map();
  const painters = new Map(looks.flatMap((look) => Object.entries(look.pieces ?? {})));
  const gliding = looks.flatMap((look) => look.glides ?? []);
  const group: ItemGroup<Piece> = {
    layer: 'pieces',
    items: selectPieces(state).filter(({ kind }) => painters.get(kind) !== null),
    spriteOf(item, imageIndex): Sprite<ItemSpriteData<Piece>> {
      const paint = painters.get(item.kind) ?? undefined;
      return {
        paint: paintPiece,
        data: { item, kind: selectKind(state, item), paint, imageIndex },
      };
    },
    originSides({ kind, heading }) {
      if (gliding.includes(kind)) return directions;
      return heading && !painters.has(kind) ? [opposite(heading)] : [];
    },
  };
  return addItems(scene, group, previous);
}

function hasReachedGoal(state: GameState): boolean {
  const { goal } = state.options;
  return !!goal && selectPlayers(state).some((player) => selectPlayer(state, player).eaten >= goal);
}

export function addFood(scene: Scene, previous: DrawnItems | undefined): DrawnItems {
  const { state, looks } = scene;
  const { cols, rows, food: rules } = state.options;
  const painters = new Map(looks.flatMap((look) => Object.entries(look.foods ?? {})));
  const decorations = looks.flatMap((look) => look.overFood ?? []);
  const group: ItemGroup<Food<string>> = {
    layer: 'food',
    // The winning bite is replaced like any other, but that food can never be eaten.
    items: hasReachedGoal(state) ? [] : selectFood(state),
    spriteOf(item, imageIndex): Sprite<FoodSpriteData> {
      const kind = selectKind(state, item.kind);
      const variety = rules.varieties?.findIndex(({ name }) => name === item.variety) ?? -1;
      const timeLeft = item.expires ? clamp((item.expires - state.tick) / (cols + rows)) : 1;
      return {
        paint: paintFood,
        data: { item, kind, paint: painters.get(item.kind), imageIndex, variety, decorations },
        scale: lerp(0.55, 1, timeLeft),
      };
    },
    originSides: ({ heading }) => (heading ? [opposite(heading), ...directions] : directions),
  };
  return addItems(scene, group, previous);
}
