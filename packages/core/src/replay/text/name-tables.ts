// A replay's text holds places in these lists, so they are frozen. A new name goes in a tagged field.

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export const PRESET_NAMES = [
  'classic',
  'feast',
  'maze',
  'accelerate',
  'roam',
  'arcade',
  'numbers',
  'labyrinth',
] as const;

export const ALGORITHMS = ['binary-tree', 'sidewinder', 'backtracker'] as const;

export const TWIST_NAMES = [
  'portal',
  'bricks',
  'twin',
  'poison',
  'bonus',
  'drift',
  'peaceful',
] as const;
