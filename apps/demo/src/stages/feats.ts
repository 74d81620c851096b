import type { Feat } from './stage';

/** How a game went for the player, in each measure that a feat can have. */
export type Figures = Record<Feat['measure'], number>;

export function moves(atMost: number): Feat {
  return { measure: 'moves', atMost };
}

export function seconds(atMost: number): Feat {
  return { measure: 'time', atMost: atMost * 1000 };
}

export function length(atLeast: number): Feat {
  return { measure: 'length', atLeast };
}

export function meets(feat: Feat, figures: Figures): boolean {
  const figure = figures[feat.measure];
  return feat.measure === 'length' ? figure >= feat.atLeast : figure <= feat.atMost;
}
