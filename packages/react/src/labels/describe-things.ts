import {
  selectKind,
  selectTwists,
  type Cause,
  type GameState,
  type Kind,
  type Piece,
} from '@snake/core';
import { formatLabel, type BoardLabels } from './labels';

/** How a snake died. */
export interface Death {
  cause: Cause;
  by?: string;
}

/** The name of a kind of food or piece. */
function getKindName({ name, twist, label }: Kind, labels: BoardLabels): string {
  return twist ? (labels.twists[twist]?.kinds?.[name] ?? label) : labels.apple;
}

/** The name of a piece. Its own label comes before any translation of its kind's. */
export function getPieceName(state: GameState, piece: Piece, labels: BoardLabels): string {
  return piece.traits?.label ?? getKindName(selectKind(state, piece.kind), labels);
}

/**
 * The name of a food. A variety replaces "Food", or goes before the name of a twist's kind of food.
 */
export function getFoodName(kind: Kind, variety: string | undefined, labels: BoardLabels): string {
  if (!variety) return getKindName(kind, labels);
  const name = (Object.hasOwn(labels.varieties, variety) && labels.varieties[variety]) || variety;
  return kind.twist ? `${name} ${getKindName(kind, labels)}` : name;
}

/** A one-line description of each of the game's twists. */
export function describeTwists(state: GameState, labels: BoardLabels): string[] {
  return selectTwists(state).map(({ name, label }) => labels.twists[name]?.label ?? label);
}

/** What killed a snake, such as "Hit a wall". It uses the most specific text that exists. */
export function describeDeathCause(
  state: GameState,
  { cause, by }: Death,
  labels: BoardLabels,
): string {
  const generic = labels[`${cause}Death`];
  if (!by) return generic;
  const twists = selectTwists(state);
  const specific = twists.map(({ name }) => labels.twists[name]?.deaths?.[by]).find(Boolean);
  if (specific) return specific;

  // A twist without a label has its name as its label, and that means nothing to a player.
  const rule = describeTwists(state, labels)[twists.findIndex(({ name }) => name === by)];
  if (rule) return rule === by ? generic : rule;
  try {
    return formatLabel(labels.thingDeath, {
      thing: getKindName(selectKind(state, by), labels),
    });
  } catch {
    // `by` may be any name that a twist chooses, and `selectKind` throws if it isn't a kind.
    return generic;
  }
}
