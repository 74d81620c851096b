// A replay's text stores indexes into these lists, so they must never change. A new name goes in a
// tagged field.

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
